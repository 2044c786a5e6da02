import { time } from 'discord.js';
import type { Guild } from '../../games/records.js';
import { DIGEST_EVERY } from '../../games/servers/servers.js';
import { say } from '../../words/say.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

export const newsMessage = ({ results, digest }: Guild): Message => ({
  content: lines(
    results ? say('server-results-on', { channel: `<#${results.channelId}>` }) : say('server-results-off'),
    digest
      ? say('server-digest-on', {
          channel: `<#${digest.channelId}>`,
          when: time(new Date(digest.wallFrom + DIGEST_EVERY), 'f'),
        })
      : say('server-digest-off'),
    `-# ${say('server-news-note')}`,
  ),
  rows: buttonRows(
    results !== undefined && button(say('server-results-stop'), ['stop-news', 'results']),
    digest !== undefined && button(say('server-digest-stop'), ['stop-news', 'digest']),
  ),
});
