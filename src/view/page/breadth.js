// Understand: breadth-first search, by the line, the position or the layer.

import { card } from "#page/board.js";
import { ARROWS, element, reveal, say, setStatus, statusLine } from "#page/common.js";
import { nameOf, solutionMoves, tiltOf } from "#page/graph.js";
import { twinsOf } from "#page/idea.js";
import { Layers } from "#page/layers.js";
import { Stepper } from "#page/stepper.js";

/** The line of the pseudocode that does each, from 0. */
const CODE_LINES = { start: 0, take: 2, lost: 4, won: 5, seen: 6, still: 6, new: 7, empty: 8 };
const TILT_WORDS = {
  new: "page-breadth-new",
  seen: "page-breadth-seen",
  still: "page-breadth-still",
  lost: "page-breadth-lost",
};
const MOST_QUEUED = 24;

/**
 * Reads off the graph, whose positions are numbered as the search finds them, what it did.
 * @param {Game} game
 */
function retrace(game) {
  /** @type {Deed[]} */
  const deeds = [{ kind: "start", from: -1, direction: 0, found: 1 }];
  const depths = [0];
  for (let from = 0; from < depths.length; from++) {
    deeds.push({ kind: "take", from, direction: 0, found: depths.length });
    for (let direction = 0; direction < 4; direction++) {
      const { to } = tiltOf(game, { from, direction });
      const known = to === from ? "still" : to === depths.length ? "new" : "seen";
      if (known === "new") depths.push(depths[from] + 1);
      deeds.push({ kind: typeof to === "number" ? known : to, from, direction, found: depths.length });
      if (to === "won") return { deeds, depths };
    }
  }
  deeds.push({ kind: "empty", from: depths.length - 1, direction: 0, found: depths.length });
  return { deeds, depths };
}

/** @param {Study} study */
function winningStrip(study) {
  const cards = solutionMoves(study).map(({ from, direction }) => {
    const made = card(study, from, "lit");
    made.append(element("p", "onward", ARROWS[direction]));
    return made;
  });
  return element(
    "section",
    "winning",
    element("h3", "", say("page-winning-path")),
    element("ol", "cards strip", ...cards),
  );
}

/** @param {Deed} deed */
function queueItems({ from, found }) {
  const count = found - from - 1;
  const items = Array.from({ length: Math.min(count, MOST_QUEUED) }, (_, place) =>
    element("li", "", `#${from + 2 + place}`),
  );
  if (count > MOST_QUEUED) items.push(element("li", "rest", say("page-queue-more", count - MOST_QUEUED)));
  return count > 0 ? items : [element("li", "rest", say("page-queue-empty"))];
}

/**
 * @param {Study} study
 * @returns {Part}
 */
export function breadthPart(study) {
  const { deeds, depths } = retrace(study);
  const [layers, twins, strip, status] = [
    new Layers(study, { deeds, depths }),
    twinsOf(study),
    winningStrip(study),
    statusLine(),
  ];
  const queue = element("ol", "queue");
  const lines = say("page-code")
    .split("\n")
    .map((line) => element("li", "", line));

  /** @param {(deed: Deed, next: Deed) => boolean} isEnd */
  const stopsWhere = (isEnd) =>
    deeds.flatMap((deed, step) =>
      step > 0 && deeds[step + 1]?.kind === "take" && isEnd(deed, deeds[step + 1]) ? [step] : [],
    );
  const layerEnds = stopsWhere((deed, next) => depths[next.from] > depths[deed.from]);
  const strides = [
    { name: "next-position", label: say("page-next-position"), stops: stopsWhere(() => true) },
    { name: "next-layer", label: say("page-next-layer"), stops: layerEnds },
  ];

  /** @type {(deed: Deed, endsLayer: boolean) => [string, Tone?]} */
  function account(deed, endsLayer) {
    const { kind, from, direction, found } = deed;
    if (kind === "start") return [say("page-breadth-start")];
    if (kind === "won") return [say("page-breadth-won", depths[from] + 1), "good"];
    if (kind === "empty") return [say("page-breadth-exhausted"), "warn"];
    if (kind === "take") return [say("page-breadth-take", from + 1)];
    const to = Number(tiltOf(study, deed).to);
    const twin = kind === "new" ? twins[to] : undefined;
    return [
      [
        say(TILT_WORDS[kind], ARROWS[direction], to + 1),
        twin === undefined ? "" : say("page-twin-found", twin + 1),
        endsLayer ? say("page-breadth-step", depths[from] + 1, found - from - 1) : "",
      ]
        .filter(Boolean)
        .join(" "),
    ];
  }

  const stepper = new Stepper(
    { last: deeds.length - 1, pause: 700, next: say("page-next-tilt"), strides, name: `breadth ${nameOf(study)}` },
    (step, before) => {
      const deed = deeds[step];
      strip.remove();
      layers.showUpTo(step);
      layers.root.querySelector(".current")?.classList.remove("current");
      layers.cards[deed.from]?.classList.add("current");
      queue.replaceChildren(...queueItems(deed));
      lines.forEach((line, number) => line.classList.toggle("current", number === CODE_LINES[deed.kind]));
      setStatus(status, ...account(deed, layerEnds.includes(step)));

      if (deed.kind === "won") {
        reveal(layers.root, layers.root.appendChild(strip));
      } else if (step === 0) {
        layers.root.scrollTop = 0;
      } else {
        // From the first position whose marks are new, which after a leap is its layer's first.
        const first = Math.max(deeds[Math.min(before + 1, step)].from, depths.indexOf(depths[deed.from]));
        const opensLayer = depths[first - 1] !== depths[first];
        reveal(layers.root, opensLayer ? layers.sections[depths[first]] : layers.cards[first], layers.cards[deed.from]);
        // In a low pane the heading gives way to the card.
        reveal(layers.root, layers.cards[first]);
      }
    },
  );
  const notes = element(
    "div",
    "notes",
    element("div", "queued", element("h3", "", say("page-queue")), queue),
    element("ol", "code", ...lines),
  );
  return stepper.driving(element("section", "bench breadth", stepper.root, status, layers.root, notes));
}
