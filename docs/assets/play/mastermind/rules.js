// The rules of Mastermind. A code is its digits, such as "1122", and a reply reads "B1W2".

/** @typedef {{pegs: number, colours: number, repeats: boolean}} Box */

const DIGITS = "1234567890";

/** @param {Box} box */
const palette = (box) => [...DIGITS.slice(0, box.colours)];

/** @param {string} reply */
const keyPegs = (reply) => [Number(reply[1]), Number(reply[3])];

/**
 * Every reply, by black and then white. One stray peg cannot be white.
 * @param {Box} box
 */
const allReplies = ({ pegs }) =>
  range(0, pegs).map((black) =>
    range(0, black === pegs - 1 ? 0 : pegs - black).map((white) => `B${black}W${white}`),
  );

/** @param {Box} box */
const winningReply = (box) => `B${box.pegs}W0`;

/**
 * @param {Box} box
 * @param {string} code
 */
function checkCode(box, code) {
  if (code.length !== box.pegs)
    throw new PlayerError(`A guess has ${box.pegs} pegs; “${code}” does not.`);
  if ([...code].some((peg) => !palette(box).includes(peg))) {
    throw new PlayerError(`“${code}” may use only ${palette(box).join(" ")}.`);
  }
  if (!box.repeats && new Set(code).size < box.pegs) {
    throw new PlayerError(`${code} has a repeat, and this game allows none, in guesses too.`);
  }
  return code;
}

/** All the codes of a box, numbered from 0 and packed so that a reply takes a few bit operations. */
class Codebook {
  /** @param {Box} box */
  constructor(box) {
    this.box = box;
    const colours = palette(box);
    let codes = [""];
    for (let peg = 0; peg < box.pegs; peg++) {
      const longer = [];
      for (const code of codes) {
        for (const colour of colours)
          if (box.repeats || !code.includes(colour)) longer.push(code + colour);
      }
      codes = longer;
    }
    this.codes = codes;
    this.all = Int32Array.from(codes.keys());
    this.scratch = new Uint8Array(codes.length);
    this.sizes = new Int32Array(10 * box.pegs + 1);
    /** Four bits a peg. */
    this.spelled = new Int32Array(codes.length);
    /** For each colour, as many bits as it has pegs: two words a code. */
    this.counted = new Int32Array(2 * codes.length);
    codes.forEach((code, number) => {
      for (let peg = 0; peg < box.pegs; peg++) {
        const colour = (code.charCodeAt(peg) - 39) % 10;
        this.spelled[number] |= colour << (4 * peg);
        let bit = colour * box.pegs;
        while (this.counted[2 * number + (bit >> 5)] & (1 << bit)) bit++;
        this.counted[2 * number + (bit >> 5)] |= 1 << bit;
      }
    });
  }

  /**
   * Each candidate's reply as a number: ten times black, plus white. The next call overwrites them.
   * @param {Int32Array} candidates
   * @param {number} guess
   */
  scores(candidates, guess) {
    const { spelled, counted, scratch } = this;
    const [pegs, low, high] = [spelled[guess], counted[2 * guess], counted[2 * guess + 1]];
    const holes = this.box.pegs;
    for (let place = 0; place < candidates.length; place++) {
      const secret = candidates[place];
      let differ = spelled[secret] ^ pegs;
      differ |= differ >>> 2;
      differ = (differ | (differ >>> 1)) & 0x11111111;
      const black = holes - (Math.imul(differ, 0x11111111) >>> 28);
      const more = high && popcount(counted[2 * secret + 1] & high);
      scratch[place] = 9 * black + popcount(counted[2 * secret] & low) + more;
    }
    return scratch;
  }

  /**
   * How many of the candidates have each score. The next call overwrites them.
   * @param {Int32Array} candidates
   * @param {number} guess
   */
  tally(candidates, guess) {
    const [scores, sizes] = [this.scores(candidates, guess), this.sizes.fill(0)];
    for (let place = 0; place < candidates.length; place++) sizes[scores[place]]++;
    return sizes;
  }

  /**
   * The codes that fit every turn.
   * @param {Turn[]} turns
   */
  candidates(turns) {
    let left = this.all;
    for (const { guess, reply } of turns) {
      const [black, white] = keyPegs(reply);
      const [scores, wanted] = [this.scores(left, this.codes.indexOf(guess)), 10 * black + white];
      const [kept, count] = [new Int32Array(left.length), left.length];
      let found = 0;
      for (let place = 0; place < count; place++) {
        if (scores[place] === wanted) kept[found++] = left[place];
      }
      left = kept.subarray(0, found);
    }
    return left;
  }

  /**
   * How many of the candidates give each reply that can happen.
   * @param {Int32Array} candidates
   * @param {string} guess
   */
  classes(candidates, guess) {
    const sizes = this.tally(candidates, this.codes.indexOf(guess));
    const scores = [...sizes.keys()].filter((score) => sizes[score]);
    return new Map(
      scores.map((score) => [`B${Math.floor(score / 10)}W${score % 10}`, sizes[score]]),
    );
  }
}
