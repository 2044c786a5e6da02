/** What one person may do in their server's channels. Where that is not known, the answer is no. */
export interface Sight {
  sees(channelId: string): boolean;
  /** Whether they can write in its threads, and Knook can run a game there. */
  mayPlayIn(channelId: string): boolean;
  isDeleted(channelId: string): boolean;
  /** It is deleted, or hidden from Knook, so there is no telling who can see it. */
  isLost(channelId: string): boolean;
}
