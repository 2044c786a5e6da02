import { randomUUID } from 'node:crypto';
import { KEYS } from '../keys.js';
import { NOW, type Script, script } from '../script.js';
import type { Store } from '../store.js';

// Servers take turns, within a server its people take turns, and each person's tasks wait in one line.
//
//   servers          the round of servers
//   people:SERVER    the round of those whose next task is from that server
//   line:PERSON      "SERVER TASK", oldest first
//   task:TASK        data, holder, again, and a field for each owner ("SERVER PERSON") and each asker
//   running          tasks, by when their lease ends

/** A dead worker's task is taken up again after this long. */
export const LEASE = 8000;
/** Since it was last asked for or worked on. An interaction's token lasts as long. */
const TASK_LIFE = 15 * 60_000;
/** The most tasks in one person's line, and the most answers that one task owes. */
export const MAX_WAITING = 100;

export interface Owner {
  guildId: string;
  userId: string;
}

/** A task that one worker holds, for as long as it renews the lease. */
export interface Lease {
  id: string;
  holder: string;
  /** Whose turn it is. */
  owner: Owner;
  data: string;
}

const SHARED = `${NOW}
local function key(...) return table.concat({KEYS[1], ...}, ':') end
local function toBack(round, mode, member) redis.call('ZADD', round, mode, redis.call('INCR', key('turn')), member) end
local function serverOf(person)
  local head = redis.call('ZRANGE', key('line', person), 0, 0)[1]
  return head and string.match(head, '^%S*')
end
local function joinRound(person)
  local server = serverOf(person)
  if not server then return end
  toBack(key('people', server), 'NX', person)
  toBack(key('servers'), 'NX', server)
end
local function lineUp(id, server, person)
  toBack(key('line', person), 'NX', server .. ' ' .. id)
  joinRound(person)
end
local function fieldsOf(id, pattern)
  local found = {}
  for _, field in ipairs(redis.call('HKEYS', key('task', id))) do
    if string.find(field, pattern) then table.insert(found, field) end
  end
  return found
end
local function putBack(id)
  redis.call('ZREM', key('running'), id)
  redis.call('HDEL', key('task', id), 'holder', 'again')
  for _, field in ipairs(fieldsOf(id, '^owner ')) do lineUp(id, string.match(field, '^owner (%S*) (%S*)')) end
end`;

/** For a script whose first arguments are a lease's id and holder. It does nothing once the lease is lost. */
const HELD = `${SHARED}
local id, task = ARGV[1], key('task', ARGV[1])
if redis.call('HGET', task, 'holder') ~= ARGV[2] then return {} end`;

const add = script(`${SHARED}
local id, data, server, person, askerId, asker = unpack(ARGV)
local task = key('task', id)
if asker and math.max(redis.call('ZCARD', key('line', person)), #fieldsOf(id, '^asker ')) >= ${MAX_WAITING} then
  return 0
end
redis.call('HSETNX', task, 'data', data)
redis.call('HSET', task, 'owner ' .. server .. ' ' .. person, 1)
if asker then redis.call('HSET', task, 'asker ' .. askerId, asker) end
redis.call('PEXPIRE', task, ${TASK_LIFE})
if redis.call('HEXISTS', task, 'holder') == 0 then lineUp(id, server, person)
elseif not asker then redis.call('HSET', task, 'again', 1) end
return 1`);

const take = script(`${SHARED}
local holder = ARGV[1]
for _, id in ipairs(redis.call('ZRANGEBYSCORE', key('running'), '-inf', now)) do putBack(id) end
while true do
  local server = redis.call('ZPOPMIN', key('servers'))[1]
  if not server then return nil end
  local person = redis.call('ZPOPMIN', key('people', server))[1]
  local entry = person and redis.call('ZPOPMIN', key('line', person))[1]
  if person then joinRound(person) end
  if redis.call('EXISTS', key('people', server)) == 1 then toBack(key('servers'), 'NX', server) end
  -- The task may have expired, or have been taken on another owner's turn.
  local id = entry and string.match(entry, ' (.*)')
  local data = id and redis.call('HGET', key('task', id), 'data')
  if data and redis.call('HSETNX', key('task', id), 'holder', holder) == 1 then
    redis.call('ZADD', key('running'), now + ${LEASE}, id)
    return {id, server, person, data}
  end
end`);

const sendToBack = script(`${SHARED}
toBack(key('servers'), 'XX', ARGV[1])
local server = serverOf(ARGV[2])
if not server then return end
toBack(key('people', server), 'XX', ARGV[2])
if redis.call('ZCARD', key('people', server)) == 1 then toBack(key('servers'), 'XX', server) end`);

const renew = script(`${HELD}
redis.call('ZADD', key('running'), now + ${LEASE}, id)`);

const ASKERS = `
local askers = {}
for n, field in ipairs(fieldsOf(id, '^asker ')) do askers[n] = redis.call('HGET', task, field) end`;

const list = script(`${HELD}${ASKERS}
return askers`);

const update = script(`${HELD}
redis.call('HSET', task, 'asker ' .. ARGV[3], ARGV[4])`);

const drop = script(`${HELD}
redis.call('HDEL', task, 'asker ' .. ARGV[3])`);

const resume = script(`${HELD}
redis.call('HSET', task, 'data', ARGV[3])
redis.call('PEXPIRE', task, ${TASK_LIFE})
putBack(id)`);

const finish = script(`${HELD}
for n = 3, #ARGV do redis.call('HDEL', task, 'asker ' .. ARGV[n]) end${ASKERS}
if #askers > 0 then return askers end
if redis.call('HEXISTS', task, 'again') == 1 then putBack(id)
else
  redis.call('ZREM', key('running'), id)
  redis.call('DEL', task)
end
return {}`);

/** Someone who waits for a task's result. */
export interface Asker {
  token: string;
}

/** Slow work, shared by all workers. Its tasks are kept only until they are done. */
export class FairQueue<Waiting extends Asker> {
  constructor(private readonly store: Store) {}

  /**
   * A task that is there already gains the owner and the asker. With no asker, one that is running runs again.
   * False if the asker is turned away, as too many wait.
   */
  async add(id: string, data: string, owner: Owner, asker?: Waiting): Promise<boolean> {
    const asking = asker ? [asker.token, JSON.stringify(asker)] : [];
    return (await this.run(add, [id, data, owner.guildId, owner.userId, ...asking])) === 1;
  }

  async take(): Promise<Lease | null> {
    const holder = randomUUID();
    const taken = await this.run<[string, string, string, string] | null>(take, [holder]);
    if (!taken) return null;
    const [id, guildId, userId, data] = taken;
    return { id, holder, owner: { guildId, userId }, data };
  }

  /** Puts someone who has just been served behind everyone who came meanwhile. */
  async sendToBack({ guildId, userId }: Owner): Promise<void> {
    await this.run(sendToBack, [guildId, userId]);
  }

  async renew({ id, holder }: Lease): Promise<void> {
    await this.run(renew, [id, holder]);
  }

  askers({ id, holder }: Lease): Promise<Waiting[]> {
    return this.runForAskers(list, [id, holder]);
  }

  async updateAsker({ id, holder }: Lease, asker: Waiting): Promise<void> {
    await this.run(update, [id, holder, asker.token, JSON.stringify(asker)]);
  }

  async dropAsker({ id, holder }: Lease, { token }: Waiting): Promise<void> {
    await this.run(drop, [id, holder, token]);
  }

  /** Sends an unfinished task to the back of its owners' lines, to go on from `data`. */
  async resume({ id, holder }: Lease, data: string): Promise<void> {
    await this.run(resume, [id, holder, data]);
  }

  /** Forgets those who have been answered, and gives those who have not. With none left, the task is done. */
  finish({ id, holder }: Lease, answered: Waiting[]): Promise<Waiting[]> {
    return this.runForAskers(finish, [id, holder, ...answered.map(({ token }) => token)]);
  }

  private async runForAskers(lua: Script, args: string[]): Promise<Waiting[]> {
    return (await this.run<string[]>(lua, args)).map((text) => JSON.parse(text));
  }

  private run<T>(lua: Script, args: string[]): Promise<T> {
    return this.store.ask(KEYS.slow, (redis, key) => lua(redis, [key], args) as Promise<T>);
  }
}
