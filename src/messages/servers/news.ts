import { time } from 'discord.js';
import type { Guild } from '../../games/records.js';
import { DIGEST_EVERY } from '../../games/servers/servers.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const newsMessage = ({ results, digest }: Guild): Message => ({
  content: lines(
    results ? `**Results** are posted in <#${results.channelId}>.` : '**Results** are off.',
    digest
      ? `**The weekly digest** is posted in <#${digest.channelId}>, next on ${time(new Date(digest.wallFrom + DIGEST_EVERY), 'f')}. A week with no games has none.`
      : '**The weekly digest** is off.',
    '-# `/admin news` takes a channel for each. Both tell only of games in channels that are open to everyone, or to the same roles and people as theirs.',
  ),
  rows: buttonRows(
    results !== undefined && button('Stop results', ['stop-news', 'results']),
    digest !== undefined && button('Stop the digest', ['stop-news', 'digest']),
  ),
});
