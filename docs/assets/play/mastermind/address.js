// A Mastermind game as an address: #guide=4x6&turns=1122-B1W1,1134-B0W2&next=3521

/** @typedef {{guide: BoxGuide, turns: Turn[], next: string}} State `next` is the player's own guess. */

const CHOSEN_BOX = "perfect-play.mastermind.guide";

/**
 * @param {URLSearchParams} address
 * @returns {State}
 */
function readState(address) {
  refuseOthers(address, ["guide", "turns", "next"]);
  const usual = BOX_GUIDES.find((guide) => guide.name === remembered(CHOSEN_BOX)) ?? BOX_GUIDES[0];
  const guide = guideNamed(BOX_GUIDES, address.get("guide") ?? usual.name);
  const turns = readList(address, "turns").map((turn) => {
    const [guess, reply = ""] = turn.split("-");
    if (!allReplies(guide.box).flat().includes(reply)) {
      throw new PlayerError(`The reply “${reply}” can never happen with ${guide.box.pegs} pegs.`);
    }
    return { guess: checkCode(guide.box, guess), reply };
  });
  const next = address.get("next") ?? "";
  return { guide, turns, next: next && checkCode(guide.box, next) };
}

/** @param {State} state */
const writeState = ({ guide, turns, next }) =>
  writeAddress([
    ["guide", guide.name],
    ["turns", turns.map(({ guess, reply }) => `${guess}-${reply}`).join(",")],
    ["next", next],
  ]);
