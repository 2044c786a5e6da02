import { THEME_IDS, THEME_NAMES } from '../../engine/themes.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Guild, Settings } from '../../games/records.js';
import { button, buttonRows, menus } from '../controls.js';
import type { Message } from '../message.js';
import { clockWords, lines } from '../text.js';

const ORIENTATIONS = {
  own: 'My own side at the bottom',
  white: 'Always White at the bottom',
  black: 'Always Black at the bottom',
};
const SWITCHES = {
  reminders: 'Reminders',
  confirm: 'Confirm moves',
  warn: 'King warning',
  describe: 'Describe in text',
} as const;

export const settingsMessage = (settings: Settings): Message => ({
  content: lines(
    'Your settings, in every server. A board in a thread follows those of the player on turn.',
    '-# **Reminders** ping you once before a deadline. **Confirm moves** asks before each move, and each card that you type. **King warning** asks before one that leaves your king open, in games with dice. **Describe in text** lists the position with each board, for screen readers.',
  ),
  rows: [
    ...menus(
      'Board theme',
      ['setting', 'theme'],
      THEME_IDS.map((value) => ({
        label: `Theme: ${THEME_NAMES[value]}`,
        value,
        default: value === settings.theme,
      })),
    ),
    ...menus(
      'Orientation',
      ['setting', 'orientation'],
      Object.entries(ORIENTATIONS).map(([value, label]) => ({
        label,
        value,
        default: value === settings.orientation,
      })),
    ),
    ...buttonRows(
      ...Object.entries(SWITCHES).map(([name, label]) => {
        const isOn = settings[name as keyof typeof SWITCHES];
        return button(
          `${label}: ${isOn ? 'on' : 'off'}`,
          ['setting', name, isOn ? 'off' : 'on'],
          isOn ? 'yes' : 'plain',
        );
      }),
      button('Blocked people', ['blocks']),
    ),
  ],
});

export const serverMessage = ({ channels, variant, moveTime }: Guild): Message => ({
  content: lines(
    `Games start in: ${channels.map((id) => `<#${id}>`).join(', ') || 'any channel'}.`,
    `Unless a challenge says otherwise: ${variantOf(variant).name}, ${clockWords(moveTime)}.`,
  ),
  rows: buttonRows(channels.length > 0 && button('Allow every channel', ['all-channels'])),
});

const BACKUPS_KEEP =
  'Daily backups keep a copy for 7 more days. Other backups keep it until the person who runs Knook deletes them.';

export const FORGOTTEN_MESSAGE: Message = { content: lines('Your data is deleted.', BACKUPS_KEEP) };

export const FORGET_MESSAGE: Message = {
  content: lines(
    'Delete all that Knook stores about you, in every server? It cannot be undone.',
    '- Your running games are resigned, and your ratings, progress, decks and settings are deleted.',
    '- You leave your tournaments. You cannot come back to one that has started.',
    '- Your opponents keep their games, without your name.',
    '- If someone has blocked you, or a server has barred you, that stays, with your Discord id alone. Your own blocks are deleted.',
    '- Messages already in Discord stay there.',
    `- ${BACKUPS_KEEP}`,
  ),
  rows: buttonRows(button('Delete my data', ['forget'], 'danger'), button('Keep it', ['dismiss'])),
};
