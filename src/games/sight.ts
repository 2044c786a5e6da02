/** What one person may do in their server's channels. Where that is not known, the answer is no. */
export interface Sight {
  sees(channelId: string): boolean;
  /** Whether they can write in its threads, and Knook can run a game there. */
  mayPlayIn(channelId: string): boolean;
  isDeleted(channelId: string): boolean;
}
