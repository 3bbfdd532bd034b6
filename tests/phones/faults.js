// Returns what is wrong with the layout of the page, or of its open dialog, at this scale of text.
(scale) => {
  const html = document.documentElement;
  html.style.fontSize = "";
  if (scale !== 1) html.style.fontSize = `${scale * Number.parseFloat(getComputedStyle(html).fontSize)}px`;
  const dialog = document.querySelector("dialog[open]");
  const faults = new Set();
  const marks = []; // Every line of text, card and control, with the area that it scrolls in.
  const title = (element) => `${element.id || element.className || element.tagName} "${element.textContent.replace(/\s+/g, " ").slice(0, 30)}"`;

  function place(element, box, isText) {
    let area = html;
    let { left, right, top, bottom } = box;
    for (let outer = isText ? element : element.parentElement; outer !== html; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      const edge = outer.getBoundingClientRect();
      if (style.textOverflow === "ellipsis" && outer.matches(".name")) {
        // A long name may be shortened, as long as its start can be read.
        if (right > edge.right + 1 && edge.width < 2 * Number.parseFloat(style.fontSize)) faults.add(`${title(outer)} has no room`);
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      }
      const scrolls = style.overflowY === "auto" || style.overflowY === "scroll";
      const hasEdge = style.overflowX !== "visible" || style.backgroundImage !== "none" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (scrolls && area === html) area = outer;
      const sticksOut = left < edge.left - 1 || right > edge.right + 1 || (area === html && (top < edge.top - 1 || bottom > edge.bottom + 1));
      if (hasEdge && sticksOut) faults.add(`${title(element)} sticks out of ${title(outer)}`);
      if (outer === dialog) break;
    }
    marks.push({ element, area, isText, left, right, top, bottom });
  }

  function placeText(node, element) {
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is higher than its letters.
      place(element, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, true);
    }
    if (scale !== 1) return;
    for (const word of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) faults.add(`"${word[0]}" is broken in ${title(element)}`);
    }
  }

  for (const element of (dialog ?? document.body).querySelectorAll("*")) {
    // The cards of a scene or a fan are an ornament.
    if (!element.getClientRects().length || element.closest(".visually-hidden, #notice, .scene, .fan, svg")) continue;
    if (element.closest("details:not([open]) > :not(summary)")) continue; // It has a box, but is not shown.
    if (element.matches(".card") && element.offsetWidth < 44) faults.add(`a card in ${title(element.parentElement)} is ${element.offsetWidth} px wide`);
    if (element.matches(".card, button, input")) place(element, element.getBoundingClientRect(), false);
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE && node.data.trim()) placeText(node, element);
  }

  marks.forEach((one, index) => {
    for (const other of marks.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across <= 1 || down <= 1 || one.area !== other.area) continue;
      if ((!one.isText || one.element === other.element) && one.element.contains(other.element)) continue;
      // The cards of one hand may overlap, if the corner of each can be read.
      const isFanned = one.element.matches(".card") && one.element.parentElement === other.element.parentElement;
      if (!isFanned || Math.abs(other.left - one.left) < 20) faults.add(`${title(one.element)} overlaps ${title(other.element)}`);
    }
  });
  if (html.scrollWidth > html.clientWidth) faults.add("the page scrolls sideways");
  const box = dialog?.getBoundingClientRect();
  if (box && (box.top < -1 || box.bottom > html.clientHeight + 1)) faults.add("the dialog is off the screen");
  if (!marks.length) faults.add("the screen is empty");
  return [...faults];
}
