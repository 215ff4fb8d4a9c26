/**
 * Notes which cards the page names or pictures, and who is there to see or hear it.
 * It reads all the markup after every change, so hidden text, attributes and live regions count.
 */
(clues) => {
  const HELP = ".sheet:has(.help-tagline)";
  const witness = (window.witness = { audience: "everyone", found: {} });
  function note(text) {
    const found = (witness.found[witness.audience] ??= {});
    for (const clue of clues) {
      const at = text.indexOf(clue);
      if (at >= 0) found[clue] ??= text.slice(Math.max(0, at - 60), at + 60);
    }
  }
  function look() {
    // The game's title may be a card's too, and Help has the same examples for everyone.
    const parts = [...document.querySelectorAll(`script, h1, ${HELP}`)].map((each) => each.outerHTML);
    const page = parts.reduce((rest, part) => rest.replace(part, ""), document.body.outerHTML);
    note(page.replaceAll("&nbsp;", "\u00a0").replaceAll("&amp;", "&"));
  }
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    if (added.some((node) => node.matches?.(".curtain, :has(.curtain, .placard)"))) {
      witness.audience = "everyone";
    }
    look();
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  window.onSpoken = (text) => document.querySelector(HELP) || note(text);
  look();
};
