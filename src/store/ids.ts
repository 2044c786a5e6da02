// The ids of records that belong to more than one thing.

export const memberId = (guildId: string, userId: string): string => `${guildId}:${userId}`;

export const rivalryId = (guildId: string, one: string, other: string): string =>
  `${guildId}:${[one, other].sort().join(':')}`;
