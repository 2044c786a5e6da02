import { z } from 'zod';
import { blankMessage, type Draft, writeMessage } from '../compose.js';
import { INTERACTION_TYPES } from '../gestures.js';
import { ANSWER_TIME, type Interaction } from '../interactions.js';
import { checked, choiceList, messageBody, modalBody } from '../limits.js';
import { EPHEMERAL, LOADING, type Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import { invalid, Refusal } from '../refusal.js';
import type { World } from '../world.js';
import type { ApiRequest, Backstage, Routes } from './route.js';

const ANSWERS = { message: 4, deferred: 5, deferredUpdate: 6, update: 7, choices: 8, modal: 9 };
const ALLOWED = {
  [INTERACTION_TYPES.command]: [ANSWERS.message, ANSWERS.deferred, ANSWERS.modal],
  [INTERACTION_TYPES.component]: [
    ANSWERS.message,
    ANSWERS.deferred,
    ANSWERS.deferredUpdate,
    ANSWERS.update,
    ANSWERS.modal,
  ],
  [INTERACTION_TYPES.modal]: [ANSWERS.message, ANSWERS.deferred, ANSWERS.deferredUpdate, ANSWERS.update],
  [INTERACTION_TYPES.autocomplete]: [ANSWERS.choices],
};

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });
const answerBody = messageBody.extend({ choices: choiceList.optional() }).default({});

const blankFor = (world: World, { gesture }: Interaction, flags?: number | null): Message =>
  blankMessage(world.newId(), gesture.channelId, (flags ?? 0) & EPHEMERAL ? gesture.userId : null);

function firstAnswer(world: World, interaction: Interaction, type: number, draft: Draft): Message | null {
  const pressed = world.messages.get(interaction.pressedId ?? '') ?? null;
  if (!pressed && (type === ANSWERS.update || type === ANSWERS.deferredUpdate))
    throw invalid('this interaction has no message to update');
  if (type === ANSWERS.message)
    return writeMessage(world, blankFor(world, interaction, draft.body.flags), draft);
  if (type !== ANSWERS.deferred)
    return pressed && type === ANSWERS.update ? writeMessage(world, pressed, draft) : pressed;
  const blank = blankFor(world, interaction, draft.body.flags);
  return world.save({ message: { ...blank, flags: blank.flags | LOADING } }).message;
}

function answeredBy({ interactions }: Backstage, token: string): Interaction {
  const interaction = interactions.find(token);
  if (!interaction) throw new Refusal(401, 50027, 'Invalid Webhook Token');
  if (interaction.answer === null) throw new Refusal(404, 10015, 'Unknown Webhook');
  return interaction;
}

function messageOf(backstage: Backstage, token: string, id: string): Message {
  const { original, followUps } = answeredBy(backstage, token);
  const named = id === '@original' ? original : [original, ...followUps].find((each) => each?.id === id);
  const message = backstage.world.messages.get(named?.id ?? '');
  if (!message || message.deleted) throw new Refusal(404, 10008, 'Unknown Message');
  return message;
}

const draftOf = ({ body, uploads }: ApiRequest): Draft => ({ body: checked(messageBody, body), uploads });

/** These routes are exempt from the token and from the global rate limit. */
export const answerRoutes: Routes = {
  'POST /interactions/*/*/callback': ({ world, interactions }, { body, uploads, query }, id, token) => {
    const interaction = interactions.find(token);
    if (interaction && interaction.answer !== null)
      throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    if (interaction?.id !== id || Date.now() - interaction.sentAt > ANSWER_TIME)
      throw new Refusal(404, 10062, 'Unknown interaction');
    const { type, data } = checked(callbackBody, body);
    if (!ALLOWED[interaction.payload.type]?.includes(type))
      throw invalid(`response type ${type} does not fit this interaction`);
    if (type === ANSWERS.modal) {
      const { gesture, pressedId } = interaction;
      interaction.open = { modal: checked(modalBody, data), userId: gesture.userId, messageId: pressedId };
    } else {
      const answer = checked(answerBody, data);
      interaction.original = firstAnswer(world, interaction, type, { body: answer, uploads });
      interaction.choices = answer.choices ?? [];
    }
    const { original } = interaction;
    interaction.answer = type;
    interaction.settle(true);
    if (query.get('with_response') !== 'true') return undefined;
    return {
      interaction: { id, type: interaction.payload.type, response_message_id: original?.id },
      resource: { type, ...(original && { message: messagePayload(world, original) }) },
    };
  },

  'POST /webhooks/*/*': (backstage, request, _, token) => {
    const { world } = backstage;
    const interaction = answeredBy(backstage, token);
    const { original } = interaction;
    const draft = draftOf(request);
    // The first follow-up after a defer fills the waiting message, whatever its own flags say.
    const waiting = original && original.flags & LOADING && !original.deleted ? original : null;
    const message = writeMessage(world, waiting ?? blankFor(world, interaction, draft.body.flags), draft);
    if (!waiting) interaction.followUps.push(message);
    return messagePayload(world, message);
  },

  'GET /webhooks/*/*/messages/*': (backstage, _request, _, token, id) =>
    messagePayload(backstage.world, messageOf(backstage, token, id)),

  'PATCH /webhooks/*/*/messages/*': (backstage, request, _, token, id) =>
    messagePayload(
      backstage.world,
      writeMessage(backstage.world, messageOf(backstage, token, id), draftOf(request)),
    ),

  'DELETE /webhooks/*/*/messages/*': (backstage, _request, _, token, id) => {
    backstage.world.save({ message: { ...messageOf(backstage, token, id), deleted: true } });
  },
};
