// When the player's intents are heard: not without a game, not while it is paused, and in a review only some.
import type { Command } from 'forty-thieves';
import { answerTo, type InSight, type Topic } from '../../text/answers.js';
import { isWon, movesMade } from '../game/in-play.js';
import type { State, Step } from '../state/state.js';
import { given, givenTable, hasAssists, hasUndo, inOrder, setTable, timelineShown } from '../state/step.js';
import { askHint } from './hints.js';
import { lastMessage, repeat, reply, speak, tell, word } from './messages.js';
import { wonPhrase } from './play.js';
import { showAnswer, tryPlay } from './review-retry.js';
import { titleOf } from './table.js';

export const unlessPaused = (step: Step): Step => given(({ options }) => !options.paused && step);

export const atTable = (step: Step): Step => unlessPaused(givenTable(() => step));

/** A step in the game itself, which waits while a review is open. */
export const inPlay = (step: Step): Step => atTable(given(({ review }) => (review ? tell(word('reviewOnly')) : step)));

const attend: Step = setTable({ attention: 'playing' });

/** Touching a card continues a game that was waiting. */
export const inHand = (step: Step): Step => atTable(given(({ review }) => inOrder(!review && attend, step)));

export const isInPlay = ({ table, options, review }: State): boolean => !!table && !options.paused && !review;

export const isAllowed = (state: State, command: Command): boolean =>
  hasUndo(state) || !['undo', 'redo', 'restart'].includes(command?.type);

/** A command that is not for the game on the table. */
export const divertCommand = (command: Command): Step =>
  atTable(given(({ review }) => (review ? tryPlay(command) : tell(word('noUndo')))));

export const hint: Step = given((state) =>
  state.review?.retry
    ? atTable(showAnswer)
    : hasAssists(state) && inPlay(givenTable(({ game }) => (isWon(game) ? tell(wonPhrase(game)) : askHint))),
);

export const resume: Step = inPlay(
  givenTable(({ game, attention }) =>
    inOrder(attention === 'offered' && speak((context) => context.words.resumed(titleOf(game)(context))), attend),
  ),
);

/** What a question is about: the review, if one is open, or else the game. */
export function inSight(state: State): InSight | undefined {
  const { review, table } = state;
  if (!table) return undefined;
  const { game, advice } = table;
  const shown = review ? timelineShown(review) : { game: game.engine, state: game.engine.state };
  return {
    state: shown.state,
    moves: movesMade(shown.game, shown.state),
    timeMs: (review ?? game).timeMs,
    title: review ? (context) => context.words.reviewTitle(review.title(context)) : titleOf(game),
    outlook: review ? undefined : advice.outlook,
    lastMessage: lastMessage(state),
  };
}

export const askAbout = (topic: Topic): Step =>
  atTable(
    given((state) => {
      const game = inSight(state);
      if (topic.about === 'last-message') return repeat;
      return game && reply((context) => answerTo(topic, context, game).join(' '));
    }),
  );
