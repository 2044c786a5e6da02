import { randomBytes } from 'node:crypto';
import {
  type APIChannel,
  type APIGuildChannel,
  type APIMessage,
  type APIUser,
  channelLink,
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { FORUMS, holdsThreads } from '../../commands/place.js';
import { type Access, restOptions } from '../../jobs/discord/discord.js';
import { hasMark } from '../../jobs/posts/marks.js';
import { archive, detailsFor } from '../../jobs/posts/threads.js';
import { bodyOf } from '../../messages/message.js';
import { type Permission, permissionName } from '../../messages/trouble.js';
import { messageOf } from '../../service/host-error.js';
import type { Finding } from '../../service/redis/inspect.js';
import { isTestBoard, TEST_MARK, type TestBoard, testBoard } from './test-board.js';

const LONGEST_WAIT = 5000;
const THREAD = { name: 'Knook check', auto_archive_duration: ThreadAutoArchiveDuration.OneHour };

const REMEDIES: Record<number, string> = {
  10003: "Turn on Developer Mode in Discord, and use Copy Channel ID on the channel's name.",
  40067: 'Give the forum a tag that anyone may use.',
  40333: "Discord's firewall blocks this machine for now. Try again later.",
  50001: 'Add Knook to that server with the invite link, and grant it View Channel there.',
  160006: 'Close some threads in that server.',
  160007: 'Close some threads in that channel.',
  200000: "Exempt Knook's role from AutoMod.",
  200001: "Exempt Knook's role from AutoMod.",
  240000: 'Games will be posted without their link. Try another address in KNOOK_PUBLIC_URL.',
  400001:
    "Games will be posted without pictures. The server's owner can ask Discord's support to lift the limit.",
};

function causeOf(error: unknown, needs: Permission[]): string {
  if (error instanceof RateLimitError)
    return `Discord asks for a wait. Try again in ${Math.ceil(error.retryAfter / 1000)} seconds.`;
  if (!(error instanceof DiscordAPIError))
    return `${messageOf(error)}. Check the network and Discord's status, and try again.`;
  const isLack = error.code === RESTJSONErrorCodes.MissingPermissions && needs.length > 0;
  const remedy = isLack
    ? `Grant Knook ${needs.map(permissionName).join(' and ')} there.`
    : REMEDIES[Number(error.code)];
  return `Discord answers "${error.message}" (${error.code}). ${remedy ?? ''}`.trim();
}

type Channel = APIChannel & Pick<APIGuildChannel, 'guild_id'>;
type Step = [what: string, needs: Permission[], request: () => Promise<unknown>];

/** Makes in one channel each kind of request that Knook makes, with no more than the invite link's permissions. */
export class ChannelCheck {
  private readonly rest: REST;
  private readonly made = new Set<`/${string}`>();
  private readonly threadIds: string[] = [];
  private readonly publicUrl: string | undefined;

  constructor(
    access: Access & { web?: { publicUrl: string } | null },
    private readonly channelId: string,
    private readonly tell: (finding: Finding) => void,
  ) {
    this.publicUrl = access.web?.publicUrl;
    const rejectOnRateLimit = ({ retryAfter }: { retryAfter: number }) => retryAfter > LONGEST_WAIT;
    this.rest = new REST({ ...restOptions(access), rejectOnRateLimit }).setToken(access.token);
  }

  /** Stops at the first step that the rest depend on, and always tidies up. */
  async run(): Promise<void> {
    try {
      const channel = await this.findChannel();
      const bot = channel && (await this.ask<APIUser>('find the bot', [], this.rest.get(Routes.user())));
      if (!channel || !bot) return;
      await this.readServer(channel, bot.id);
      const threadId = await this.makeThread(channel);
      const board = testBoard(this.publicUrl ?? channelLink(channel.id, channel.guild_id ?? ''));
      const postId = threadId && (await this.postTwice(threadId, board));
      if (!threadId || !postId || !(await this.readBack(threadId, postId))) return;
      await this.useThread(threadId, postId, bot.id, board);
      if (!FORUMS.includes(channel.type)) await this.makeBareThread(channel);
    } finally {
      await this.tidyUp();
    }
  }

  /** Null, once the failure has been told. */
  private ask<T>(step: string, needs: Permission[], request: Promise<unknown>): Promise<T | null> {
    return (request as Promise<T>).catch((error) => {
      this.tell({ verdict: 'fail', text: `Cannot ${step}: ${causeOf(error, needs)}` });
      return null;
    });
  }

  private judge(isWell: boolean, well: string, unwell: string): boolean {
    this.tell(isWell ? { verdict: 'ok', text: well } : { verdict: 'fail', text: unwell });
    return isWell;
  }

  /** Stops at the first that fails. */
  private async take(steps: Step[], well: string): Promise<void> {
    for (const [what, needs, request] of steps)
      if (
        !(await this.ask(
          what,
          needs,
          request().then(() => true),
        ))
      )
        return;
    this.tell({ verdict: 'ok', text: well });
  }

  private readServer({ guild_id: guildId = '' }: Channel, botId: string): Promise<void> {
    const read = (what: string, route: `/${string}`, query?: URLSearchParams): Step => [
      `read ${what}`,
      [],
      () => this.rest.get(route, query && { query }),
    ];
    return this.take(
      [
        read('the server', Routes.guild(guildId)),
        read("the server's roles", Routes.guildRoles(guildId)),
        read("the server's channels", Routes.guildChannels(guildId)),
        read("the server's threads", Routes.guildActiveThreads(guildId)),
        read('a member', Routes.guildMember(guildId, botId)),
        read(
          'the slash commands',
          Routes.applicationCommands(botId),
          new URLSearchParams({ with_localizations: 'true' }),
        ),
      ],
      "Read the server's roles, channels and threads, a member and the slash commands.",
    );
  }

  private useThread(threadId: string, postId: string, botId: string, board: TestBoard): Promise<void> {
    const { rest, channelId } = this;
    const page = (more: Record<string, string>) => ({
      query: new URLSearchParams({ limit: '100', ...more }),
    });
    const toRead: Permission[] = ['read-message-history'];
    return this.take(
      [
        [
          'add a member to the thread',
          ['send-messages-in-threads'],
          () => rest.put(Routes.threadMembers(threadId, botId)),
        ],
        ['edit the post', ['attach-files'], () => rest.patch(Routes.channelMessage(threadId, postId), board)],
        [
          'read on from a post',
          toRead,
          () => rest.get(Routes.channelMessages(threadId), page({ after: postId })),
        ],
        [
          'list the archived threads',
          toRead,
          () =>
            rest.get(Routes.channelThreads(channelId, 'public'), page({ before: new Date().toISOString() })),
        ],
        [
          "set the thread's time in the sidebar",
          [],
          () =>
            rest.patch(Routes.channel(threadId), {
              body: { auto_archive_duration: THREAD.auto_archive_duration },
            }),
        ],
        ['archive the thread', [], () => archive(rest, threadId)],
        ['reopen the thread', [], () => rest.patch(Routes.channel(threadId), { body: { archived: false } })],
      ],
      'Added a member, edited the post with a new picture, and archived and reopened the thread.',
    );
  }

  /** As for a tournament's game. */
  private async makeBareThread(channel: APIChannel): Promise<void> {
    const request = this.rest.post(Routes.threads(channel.id), {
      body: { ...THREAD, ...detailsFor(channel) },
    });
    const thread = await this.ask<{ id: string }>(
      'make a thread without a message',
      ['create-public-threads'],
      request,
    );
    if (!thread) return;
    this.threadIds.push(thread.id);
    this.tell({ verdict: 'ok', text: 'Made a thread without a message.' });
  }

  private async findChannel(): Promise<Channel | null> {
    const request = this.rest.get(Routes.channel(this.channelId));
    const channel = await this.ask<Channel>('see the channel', ['view-channel'], request);
    if (!channel) return null;
    const isFit = this.judge(
      holdsThreads(channel.type),
      `Knook can see #${channel.name}.`,
      'That kind of channel cannot hold a thread. Give a text channel or a forum.',
    );
    return isFit ? channel : null;
  }

  private async makeThread(channel: APIChannel): Promise<string | null> {
    const { rest, channelId } = this;
    let thread: { id: string } | null;
    if (FORUMS.includes(channel.type)) {
      const request = rest.post(Routes.threads(channelId), { body: { ...THREAD, ...detailsFor(channel) } });
      thread = await this.ask('make a forum post', ['send-messages'], request);
      if (thread) this.made.add(Routes.channelMessage(thread.id, thread.id));
    } else {
      // As an accepted challenge does, the thread grows from a message.
      const body = bodyOf({ content: 'Knook is checking this channel, and will tidy up.' });
      const sending = rest.post(Routes.channelMessages(channelId), { body });
      const anchor = await this.ask<APIMessage>('write in the channel', ['send-messages'], sending);
      if (!anchor) return null;
      this.made.add(Routes.channelMessage(channelId, anchor.id));
      const request = rest.post(Routes.threads(channelId, anchor.id), { body: THREAD });
      thread = await this.ask('make a thread', ['create-public-threads'], request);
    }
    if (!thread) return null;
    this.threadIds.push(thread.id);
    this.tell({ verdict: 'ok', text: 'Made a thread.' });
    return thread.id;
  }

  private async postTwice(threadId: string, { body, files }: TestBoard): Promise<string | null> {
    const nonce = randomBytes(8).toString('hex');
    const post = async (step: string) => {
      const request = this.rest.post(Routes.channelMessages(threadId), {
        body: { ...body, nonce, enforce_nonce: true },
        files,
      });
      const sent = await this.ask<APIMessage>(step, ['send-messages-in-threads', 'attach-files'], request);
      if (sent) this.made.add(Routes.channelMessage(threadId, sent.id));
      return sent?.id ?? null;
    };
    const first = await post('post a board');
    if (!first) return null;
    this.tell({ verdict: 'ok', text: 'Posted a board with a link.' });
    const second = await post('post the board again');
    if (second)
      this.judge(
        second === first,
        'Posted it again with the same nonce, and Discord kept one.',
        'Posted it again with the same nonce, and got two, so a retry could double a post. If DISCORD_API_URL names a proxy, check that it passes enforce_nonce on.',
      );
    return first;
  }

  private async readBack(threadId: string, postId: string): Promise<boolean> {
    const request = this.rest.get(Routes.channelMessages(threadId));
    const history = await this.ask<APIMessage[]>('read the thread', ['read-message-history'], request);
    if (!history) return false;
    const found = history.find(({ id }) => id === postId);
    return this.judge(
      found?.attachments.length === 1 && isTestBoard(found) && hasMark(found, TEST_MARK),
      'Read it back, with its picture and its button.',
      found
        ? 'The post came back without its picture, its button or the id of its row. Check the filters of that server, and any proxy in DISCORD_API_URL.'
        : 'Cannot read the post back. Grant Knook Read Message History there, and check that no other bot deletes its posts.',
    );
  }

  /** Deleting a thread needs Manage Threads, but its maker may archive it. An archived one takes no deletions. */
  private async tidyUp(): Promise<void> {
    const { rest, made, threadIds } = this;
    const [threadId] = threadIds;
    if (made.size === 0) return;
    const failures: unknown[] = [];
    const note = (error: unknown) => failures.push(error);
    if (threadId) {
      // A post may have been made although its answer was lost.
      const history = (await rest.get(Routes.channelMessages(threadId)).catch(() => [])) as APIMessage[];
      for (const { id } of history.filter(isTestBoard)) made.add(Routes.channelMessage(threadId, id));
    }
    for (const route of [...made].reverse()) await rest.delete(route).catch(note);
    for (const id of threadIds) await archive(rest, id).catch(note);
    const done = threadId
      ? `Tidied up: the messages are deleted, and each empty thread "${THREAD.name}" is archived.`
      : 'Tidied up: the message is deleted.';
    this.tell(
      failures.length === 0
        ? { verdict: 'ok', text: done }
        : {
            verdict: 'warn',
            text: `Cannot tidy up: ${causeOf(failures[0], [])} A moderator can delete what is left of "${THREAD.name}".`,
          },
    );
  }
}
