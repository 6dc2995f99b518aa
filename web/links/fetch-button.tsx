import { useState } from "preact/hooks";
import { Callout } from "../ui/parts.tsx";
import { fetchAndOpen } from "./arrival.ts";

interface Props {
  url: URL;
  primary?: boolean;
  onOpened(landing: string): void;
}

/** The user's consent to one request. The button names the host. */
export function FetchButton({ url, primary, onOpened }: Props) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  function onClick() {
    setState({ busy: true });
    fetchAndOpen(url).then(
      (landing) => {
        setState({});
        onOpened(landing);
      },
      (error: Error) => setState({ error: error.message }),
    );
  }
  return (
    <>
      <button type="button" class={primary ? "primary" : "small"} disabled={state.busy} onClick={onClick}>
        Fetch from {url.host}
      </button>
      {state.error !== undefined && <FetchFailure address={url.href} message={state.error} />}
    </>
  );
}

/** `address` is empty unless it is one of http or https. */
export function FetchFailure({ address, message }: { address: string; message: string }) {
  return (
    <Callout tone="error">
      {message}{" "}
      {address !== "" && (
        <>
          <a href={address} target="_blank" rel="noopener noreferrer">
            Download the file
          </a>{" "}
          yourself, and drop it on this page.
        </>
      )}
    </Callout>
  );
}
