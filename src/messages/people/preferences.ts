import { THEME_IDS } from '../../engine/themes.js';
import type { Guild, Settings } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { clockPhrase } from '../../phrases/times.js';
import { say } from '../../words/say.js';
import { button, buttonRows, menus } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { languageNoun } from './languages.js';
import { silenceButton } from './silence.js';

const ORIENTATIONS = ['own', 'white', 'black'] as const;
const SWITCHES = ['reminders', 'confirm', 'warn', 'describe'] as const;

export const settingsMessage = (settings: Settings): Message => ({
  content: lines(say('settings-intro'), `-# ${say('settings-explained')}`),
  rows: [
    ...menus(
      say('settings-themes'),
      ['setting', 'theme'],
      THEME_IDS.map((value) => ({
        label: say('settings-theme', { theme: phrase(`settings-theme-${value}`) }),
        value,
        default: value === settings.theme,
      })),
    ),
    ...menus(
      say('settings-sides'),
      ['setting', 'orientation'],
      ORIENTATIONS.map((value) => ({
        label: say(`settings-side-${value}`),
        value,
        default: value === settings.orientation,
      })),
    ),
    ...buttonRows(
      ...SWITCHES.map((name) => {
        const isOn = settings[name];
        return button(
          say('settings-switch', { isOn, name: phrase(`settings-switch-${name}`) }),
          ['setting', name, isOn ? 'off' : 'on'],
          isOn ? 'yes' : 'plain',
        );
      }),
      silenceButton(settings),
      button(say('settings-blocks'), ['blocks']),
      button(`🌐 ${say('language-button')}`, ['language']),
    ),
  ],
});

export const serverMessage = ({ channels, variant, moveTime, bank, language }: Guild): Message => ({
  content: lines(
    channels.length > 0
      ? say('server-channels', { channels: channels.map((id) => `<#${id}>`).join(', ') })
      : say('server-any-channel'),
    say('server-defaults', { variant: variantNoun(variant), clock: clockPhrase({ moveTime, bank }) }),
    say('server-language', { language: languageNoun(language) }),
  ),
  rows: buttonRows(channels.length > 0 && button(say('server-allow-all'), ['all-channels'])),
});

export const forgottenMessage = (): Message => ({
  content: lines(say('forget-done'), say('forget-backups')),
});

export const forgetMessage = (): Message => ({
  content: lines(say('forget-question'), `- ${say('forget-backups')}`),
  rows: buttonRows(button(say('forget-yes'), ['forget'], 'danger'), button(say('forget-no'), ['dismiss'])),
});
