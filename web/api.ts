// window.debscope: the page, for the console and for scripts.
import * as session from "./engine/session.ts";
import { openFiles } from "./intake.ts";

export const api = {
  async open(files: Iterable<File>) {
    const list = files instanceof File ? [files] : Array.from(files ?? []);
    if (!list.every((file) => file instanceof File)) throw new TypeError("debscope.open takes a list of Files.");
    await openFiles(list);
  },
  async view(route: string) {
    return session.view(String(route));
  },
};
