import { useState } from "preact/hooks";
import { navigate } from "../router.ts";
import { fetchAndOpen } from "./arrival.ts";
import { addressOf } from "./download.ts";
import { FetchFailure } from "./fetch-button.tsx";

export function AddressBox() {
  const [text, setText] = useState("");
  const [failure, setFailure] = useState<{ address: string; message: string }>();
  const host = text.trim() === "" ? undefined : URL.parse(text.trim(), location.href)?.host;

  async function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    let address = "";
    try {
      address = addressOf(text.trim()).href;
      setFailure(undefined);
      navigate((await fetchAndOpen(new URL(address))) || "/files");
    } catch (error) {
      setFailure({ address, message: (error as Error).message });
    }
  }

  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <input
          type="text"
          inputMode="url"
          required
          aria-label="URL of a file"
          placeholder="or give its URL"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Fetch{host && ` from ${host}`}</button>
      </form>
      {failure && <FetchFailure {...failure} />}
    </>
  );
}
