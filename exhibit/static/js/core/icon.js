/** Create a button's icon, in the colour of its text. @param {string} outline a path within ±23 */
export function createSvgIcon(outline) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "-23 -23 46 46");
  svg.setAttribute("class", "icon");
  svg.ariaHidden = "true";
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}
