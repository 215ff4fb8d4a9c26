// What a visitor would find wrong with the screen as it stands, as a list of sentences.
async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { clientWidth: width, clientHeight: height, scrollWidth, scrollHeight } = document.documentElement;
  const { layout, sideways } = document.getElementById("stage").dataset;
  const isPhone = layout === "phone";
  const designPixel = isPhone ? 1 : Math.min(width, height) / 1080;
  const smallest = isPhone ? 44 : 76 * designPixel;
  const faults = [];
  const isLow = sideways === undefined && document.querySelector(".low-reach, .access-panel");
  const showing = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) &&
        !each.closest("[inert], .parade, .air, .reader"),
    );
  const name = (each) => `“${each.ariaLabel ?? each.textContent}”`;
  const isOffScreen = (box) =>
    box.left < -1 || box.top < -1 || box.right > width + 1 || box.bottom > height + 1;

  if (scrollWidth > width || scrollHeight > height) faults.push("the page scrolls");
  for (const each of showing("button:not(:disabled)")) {
    const box = each.getBoundingClientRect();
    if (Math.min(box.width, box.height) < smallest - 0.5) faults.push(`${name(each)} is too small to tap`);
    if (isOffScreen(box)) faults.push(`${name(each)} is off the screen`);
    if (!isPhone && !each.matches(".attract") && box.top < 360 * designPixel)
      faults.push(`${name(each)} is too high`);
    if (isLow && box.top < height / 2 - 1) faults.push(`${name(each)} is out of low reach`);
    if (each.scrollWidth > each.clientWidth + 2 && each.matches(".key"))
      faults.push(`${name(each)} overflows`);
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const top = document.elementFromPoint(box.left + box.width * across, box.top + box.height * down);
      if (!each.contains(top)) faults.push(`${name(each)} is covered`);
    }
  }
  for (const each of showing(".card:not(.view-plane > *), .sheet, .portrait, .player-plate")) {
    if (isOffScreen(each.getBoundingClientRect())) faults.push(`${name(each)} is off the screen`);
  }
  for (const each of showing(".fit > span")) {
    const isRead = !each.closest(`:is([data-layout="phone"], .large-text) .board > .heading`);
    if (isRead && each.scrollWidth > each.clientWidth + 1) faults.push(`${name(each)} is cut short`);
  }
  for (const each of showing(".prompt .fit > span")) {
    if (!isPhone && parseFloat(getComputedStyle(each).fontSize) < 40)
      faults.push(`${name(each)} is under 40 px`);
  }
  for (const each of showing(".paged, .far")) {
    if (each.scrollHeight > each.clientHeight + 2) faults.push(`${name(each)} spills over`);
  }
  for (const each of document.querySelectorAll(".adapted:not([inert]) .reader")) {
    if (each.clientHeight < parseFloat(getComputedStyle(each).fontSize) * 1.5) faults.push("no room to read");
  }
  return [...new Set(faults)];
};
