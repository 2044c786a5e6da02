import { controlsOf } from '../../test/support/discord.js';

export interface Table {
  discord;
  store;
  random: () => number;
  pause: number;
  /** Where the touch board is served, for those who play on it. */
  webPorts?: number[];
  tally(fault: string): void;
}

/** The answer's text, which is empty if none came. */
export async function send(
  { discord, random, tally }: Table,
  person,
  channelId: string,
  gesture: object,
): Promise<string> {
  const interaction = person.begin(channelId, gesture);
  const luck = random();
  if (luck < 0.03) {
    tally('interaction that expired before its answer');
    interaction.sentAt -= 4000;
  } else if (luck < 0.1) {
    tally('repeated interaction');
    for (const delay of [0, 500, 8000])
      setTimeout(() => discord.interactions.deliver(interaction), delay).unref();
  }
  return discord.answerTo(interaction, 3000).then(
    ({ content }) => content,
    () => '',
  );
}

/** Presses the latest such button that this person can see. Undefined if there is none. */
export function press(table: Table, person, channelId: string, label: string) {
  const find = (message) => controlsOf(message).find((each) => each.label === label);
  const message = table.discord.world
    .historyOf(channelId)
    .findLast((each) => (each.visibleTo ?? person.id) === person.id && find(each));
  return (
    message && send(table, person, channelId, { messageId: message.id, customId: find(message).custom_id })
  );
}
