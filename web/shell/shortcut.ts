/** Acts on a key that is pressed outside any text box. Returns the function that stops listening. */
export function onShortcut(key: string, act: () => void) {
  const listener = (event: KeyboardEvent) => {
    const typing =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select");
    if (event.key !== key || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  };
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
