import { Store } from "./store.ts";

/** Something that went wrong outside any view. It stays until it is dismissed or replaced. */
export const notice = new Store<string | undefined>(undefined);

export function report(error: unknown) {
  notice.set(error instanceof Error ? error.message : String(error));
}
