/** One attempt at sending a webhook or a notification. */
export interface DeliveryJob {
  organizationId: string;
  id: string;
  /** As of the claim. A job that finds another count has been overtaken, and does nothing. */
  attemptCount: number;
}
