// What the build's own kinds of import give.

declare module "*?source" {
  const script: string;
  export default script;
}

declare module "*?bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css";
declare module "go:wasm_exec";
