// A small picture of two moves' replies, side by side.

import type { Judgement, ReplyShare, Split } from "../../engine/explainer";
import { number, percent } from "../../engine/format";
import type { AnyGame } from "../page/view";

/** The largest replies get a bar each. */
const BARS = 4;

interface Position {
  game: AnyGame;
  state: unknown;
}

const sizeOf = ({ count, chance }: ReplyShare) => count ?? chance;

export function Splits({ game, state, splits }: Position & { splits: Split[] }) {
  if (splits.length === 0 || splits.some(({ replies }) => replies.length === 0)) return null;
  const full = Math.max(...splits.map(({ replies }) => sizeOf(replies[0])));
  function column({ guess, replies }: Split) {
    const shown = replies.length === BARS + 1 ? replies : replies.slice(0, BARS);
    return (
      <div>
        <game.Piece state={state} guess={guess} />
        {shown.map((share) => (
          <p style={{ "--size": sizeOf(share) / full }}>
            <span>{share.label ?? <game.Piece state={state} guess="" reply={share.reply} />}</span>
            <span>{share.count?.toLocaleString("en") ?? percent(share.chance)}</span>
          </p>
        ))}
        {shown.length < replies.length && (
          <small>and {number(replies.length - shown.length)} more replies</small>
        )}
      </div>
    );
  }
  return (
    <figure class="splits">
      {splits.map(column)}
      <figcaption>
        {splits[0].sizes
          ? `How many ${game.terms(state).secret}s each reply would leave`
          : "The chance of each reply"}
      </figcaption>
    </figure>
  );
}

/** Why a move falls short, if it does. A veiled reason does not give the best move away. */
export function Reason({
  judged,
  veiled,
  ...position
}: Position & { judged: Judgement; veiled?: boolean }) {
  const { reason, splits } = judged;
  if (!reason) return null;
  return (
    <>
      <p data-reason={reason.kind}>{veiled ? reason.veiled : reason.text}</p>
      {!veiled && judged.grade !== "good" && <Splits {...position} splits={splits} />}
    </>
  );
}
