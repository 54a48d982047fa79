// Names minified variables so that gzip finds longer repeats: each takes the name that is most often seen in
// surroundings like its own. A minifier names them by the order of their declarations alone.
import { gzipSync } from 'node:zlib';
import { full } from 'acorn-walk';
import { editing } from './editing.mjs';

/** The commonest in the code first. */
const LETTERS = [...'etnriaoscludfpmhgvybxwk_SCTEDOAjMNPFILRzBVHUWGKqJYXZQ$'];
const PAIRS = LETTERS.slice(0, 26).flatMap((second, _, letters) => letters.map((first) => first + second));
const NAMES = [...LETTERS, ...PAIRS].filter((name) => !['do', 'if', 'in'].includes(name));

/** How many characters before and after a name count as its surroundings. */
// prettier-ignore
const WINDOWS = [[3, 0], [0, 3], [2, 2], [6, 0], [0, 6], [4, 4], [1, 4], [4, 1]];
const ROUNDS = 10;
const MANY_RIVALS = 280;
/** What a rarer letter costs, against one sighting in like surroundings. */
const RARITY = 0.15;
/** Stands for a variable that has no name yet. */
const UNNAMED = '\0';

/** Each variable with the places where it is written, and the rivals whose names it may not share. */
function variablesOf({ scopes }) {
  // By place, since the name of a class is a variable both outside it and inside.
  const byPlace = new Map();
  function variableOf(found) {
    const [first] = found?.identifiers ?? [];
    if (first && !byPlace.has(first)) byPlace.set(first, { nodes: new Set(), rivals: new Set(), places: [] });
    return byPlace.get(first) ?? [];
  }
  for (const scope of scopes) {
    const visible = [...scope.variables, ...scope.through.map(({ resolved }) => resolved)].flatMap(variableOf);
    for (const own of scope.variables.filter(({ identifiers }) => identifiers.length)) {
      const variable = variableOf(own);
      for (const node of [...own.identifiers, ...own.references.map((use) => use.identifier)]) variable.nodes.add(node);
      for (const rival of visible) {
        variable.rivals.add(rival);
        rival.rivals.add(variable);
      }
    }
  }
  return [...byPlace.values()];
}

/** A name for each place. `gaps[n]` is the text before the place of `written[n]`. */
function chooseNames(variables, written, gaps, names) {
  const sightings = new Map();
  const nameAt = (place) => (written[place] ? (written[place].name ?? UNNAMED) : '');

  /** For each window around a place, how often each name has been seen in it. */
  function talliesAt(place) {
    const before = (gaps[place - 1] ?? '').slice(-6) + nameAt(place - 1) + gaps[place].slice(-6);
    const after = gaps[place + 1].slice(0, 6) + nameAt(place + 1) + (gaps[place + 2] ?? '').slice(0, 6);
    return WINDOWS.map(([left, right]) => `${before.slice(before.length - left)}\n${after.slice(0, right)}`)
      .filter((window) => !window.includes(UNNAMED))
      .map((window) => sightings.get(window) ?? sightings.set(window, new Map()).get(window));
  }

  function choose(variable) {
    const count = (step) =>
      variable.tallies?.forEach((tally) => tally.set(variable.name, (tally.get(variable.name) ?? 0) + step));
    count(-1);
    variable.name = undefined;
    variable.tallies = variable.places.flatMap(talliesAt);
    const likeness = new Map();
    for (const tally of variable.tallies) {
      for (const [name, seen] of tally) likeness.set(name, (likeness.get(name) ?? 0) + Math.sqrt(Math.log2(1 + seen)));
    }
    const taken = new Set([...variable.rivals].map(({ name }) => name));
    const rarity = RARITY * variable.places.length;
    let best = -Infinity;
    for (const [rank, name] of names.entries()) {
      // A pair of letters is only for a variable that can have no single one.
      if (variable.name && name.length > 1) break;
      const worth = taken.has(name) ? -Infinity : (likeness.get(name) ?? 0) - rarity * Math.log2(rank + 3);
      if (worth > best) [variable.name, best] = [name, worth];
    }
    count(1);
  }

  // Variables with hundreds of rivals come last, and only once, so that they leave the best letters to the rest.
  const isShared = ({ rivals }) => rivals.size > MANY_RIVALS;
  const inOrder = variables.toSorted((a, b) => isShared(a) - isShared(b) || a.places[0] - b.places[0]);
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    inOrder.filter((variable) => !round || !isShared(variable)).forEach(choose);
    const size = gzipSync(gaps.map((gap, place) => gap + nameAt(place)).join('')).length;
    return { size, chosen: written.map(({ name }) => name) };
  });
  return rounds.reduce((best, round) => (round.size < best.size ? round : best)).chosen;
}

/** For code that declares no global variable. */
export const rename = () =>
  editing('rename', (text, tree, scopes) => {
    const shorthands = new Set();
    full(tree, ({ properties = [] }) =>
      properties.forEach(({ shorthand, start }) => shorthand && shorthands.add(start)),
    );
    const globals = new Set(scopes.globalScope.through.map(({ identifier }) => identifier.name));

    const variables = variablesOf(scopes);
    const uses = variables
      .flatMap((variable) => [...variable.nodes].map((node) => ({ node, variable })))
      .sort((a, b) => a.node.start - b.node.start);
    uses.forEach(({ variable }, place) => variable.places.push(place));
    const gaps = [...uses, {}].map(({ node }, place) =>
      text.original.slice(uses[place - 1]?.node.end ?? 0, node?.start),
    );
    const written = uses.map(({ variable }) => variable);
    const allowed = NAMES.filter((name) => !globals.has(name));

    chooseNames(variables, written, gaps, allowed).forEach((name, place) => {
      const { start, end, name: before } = uses[place].node;
      if (name !== before) text.update(start, end, shorthands.has(start) ? `${before}:${name}` : name);
    });
  });
