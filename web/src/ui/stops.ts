/** One function that ends several subscriptions. */
export const stopAll = (stops: (() => void)[]) => () => {
  for (const stop of stops) stop();
};
