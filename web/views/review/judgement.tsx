// The verdict, and the evidence for it.
import type { ComponentChildren } from "preact";
import type { Review, Signature } from "../../model.gen.ts";
import { AcceptButton, Fingerprint } from "../../ui/fingerprint.tsx";
import { Fact, Listing, Remarks, Section, Sign, Verdict } from "../../ui/parts.tsx";
import { Repairs } from "../../ui/repairs.tsx";
import { Chain } from "./chain.tsx";

export function Judgement({ review, children }: { review: Review; children: ComponentChildren }) {
  return (
    <>
      <Verdict tone={review.tone} word={review.verdict}>
        {review.sentence}
      </Verdict>
      {/* The sentence of a failure quotes the first finding. */}
      <Remarks list={review.verdict === "failed" ? review.findings.slice(1) : review.findings} />
      {review.file.origin !== undefined && <p class="muted">This document came from {review.file.origin}.</p>}
      <Repairs file={review.file} folded />
      {review.verifiedText !== undefined && (
        <details>
          <summary>The text that was verified</summary>
          <Listing text={review.verifiedText} what="the verified text" />
        </details>
      )}
      {review.outside.map((text, i) => (
        <Section key={i} title="Outside the signed block" aside="not signed, and not read">
          <Listing text={text} what="the unsigned text" />
        </Section>
      ))}
      {children}
      <Section title="Chain">
        <Chain nodes={review.chain} />
      </Section>
      <div class="columns">
        {review.signatures.length > 0 && (
          <Section title={review.signatures.length > 1 ? "Signatures" : "Signature"}>
            <div class="columns">
              {review.signatures.map((signature, i) => (
                <SignatureFacts key={i} signature={signature} alone={review.signatures.length === 1} />
              ))}
            </div>
          </Section>
        )}
        {review.notes.length > 0 && (
          <Section title="For the reviewer" aside="these leave the verdict alone">
            <Remarks list={review.notes} />
          </Section>
        )}
      </div>
    </>
  );
}

function SignatureFacts({ signature, alone }: { signature: Signature; alone: boolean }) {
  return (
    <div class="signature">
      <h3>
        <Sign tone={signature.tone} /> {signature.signer}
      </h3>
      <dl class="facts">
        {signature.fingerprint !== "" && (
          <Fact name="Fingerprint">
            <Fingerprint value={signature.fingerprint} />
          </Fact>
        )}
        {signature.facts.map(({ name, value }) => (
          <Fact key={name} name={name}>
            {value}
          </Fact>
        ))}
      </dl>
      {!alone && signature.reasons.length > 0 && <p>{signature.reasons.join(" ")}</p>}
      {signature.canAccept && <AcceptButton fingerprint={signature.fingerprint} />}
      {signature.fetch !== undefined && (
        <>
          <p>{signature.advice}</p>
          <Listing text={signature.fetch} what="the command" />
        </>
      )}
    </div>
  );
}
