import { confirm, confirmed } from "../engine/session.ts";
import { report } from "../notices.ts";
import { CopyButton } from "./parts.tsx";

/** In groups of four, which is how people compare them. It is copied unspaced. */
export function Fingerprint({ value }: { value: string }) {
  return (
    <>
      <code>{value.replace(/.{4}(?=.)/g, "$& ")}</code> <CopyButton text={value} what="the fingerprint" />
    </>
  );
}

export function AcceptButton({ fingerprint }: { fingerprint: string }) {
  return (
    <p class="row">
      <button type="button" onClick={() => confirm([...confirmed.value, fingerprint]).catch(report)}>
        Accept this fingerprint
      </button>
      <span class="muted">Only if you know it from a source other than these files.</span>
    </p>
  );
}

export function WithdrawButton({ fingerprint }: { fingerprint: string }) {
  const withdraw = () => confirm(confirmed.value.filter((other) => other !== fingerprint)).catch(report);
  return (
    <button type="button" class="small" onClick={withdraw}>
      Withdraw
    </button>
  );
}
