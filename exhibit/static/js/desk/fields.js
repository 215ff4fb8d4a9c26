/** A form's fields, each as one value that can be read, compared and written back. */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {string | boolean | string[][]} Value */
/** @typedef {{ label: string, element: Element, read: () => Value, write: (value: Value) => void }} Field */

const CONTROLS = "input:not([type=hidden], [type=file], [type=password]), textarea, select";

/**
 * Return a form's fields, by a key that stays the same while the field means the same thing.
 * @param {HTMLFormElement} form
 */
export function listFields(form) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  for (const list of form.querySelectorAll("fieldset.rows")) fields.set(list.id, createListField(list));
  for (const control of listControls(form)) {
    if (!control.name || control.closest("fieldset.rows")) continue;
    if (control instanceof HTMLInputElement && control.type === "radio") {
      fields.set(control.name, createRadioField(form, control));
    } else {
      const field = createPlainField(control);
      fields.set([control.name, control.type === "checkbox" ? control.value : "", field.label].join(), field);
    }
  }
  return fields;
}

/** Open every fold that hides an element. @param {Element} element */
export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/** @param {Control} control @returns {Field} */
function createPlainField(control) {
  const box = control instanceof HTMLInputElement && control.type === "checkbox" ? control : null;
  return {
    label: control.ariaLabel ?? getText(control.labels?.[0]),
    element: control,
    read: () => (box ? box.checked : control.value),
    write(value) {
      if (box) box.checked = Boolean(value);
      else control.value = String(value);
      dispatchChange(control);
    },
  };
}

/** @param {HTMLFormElement} form @param {HTMLInputElement} one @returns {Field} */
function createRadioField(form, one) {
  const all = () => [...form.querySelectorAll("input")].filter((each) => each.name === one.name);
  return {
    label: getText(one.closest("fieldset")?.querySelector("legend")),
    element: one,
    read: () => all().find((each) => each.checked)?.value ?? "",
    write(value) {
      const chosen = all().find((each) => each.value === value);
      if (chosen) chosen.checked = true;
      dispatchChange(chosen ?? one);
    },
  };
}

/**
 * Treat a list of rows as one field. The list adds a blank row when its last one changes.
 * @param {Element} list
 * @returns {Field}
 */
function createListField(list) {
  const rows = list.getElementsByClassName("row");
  return {
    label: getText(list.querySelector("legend")),
    element: list,
    read: () =>
      [...rows].map((row) => listControls(row).map((box) => box.value)).filter((row) => row.some(Boolean)),
    write(value) {
      const typed = /** @type {string[][]} */ (value);
      for (let at = 0; at < rows.length; at += 1) {
        const boxes = listControls(rows[at]);
        for (const [column, box] of boxes.entries()) box.value = typed[at]?.[column] ?? "";
        if (at < typed.length || at === 0) dispatchChange(boxes[0]);
      }
    },
  };
}

/** @param {Element} within */
function listControls(within) {
  return /** @type {Control[]} */ ([...within.querySelectorAll(CONTROLS)]);
}

/** @param {Element | null | undefined} element */
function getText(element) {
  return element?.textContent?.trim().replace(/\s+/g, " ") ?? "";
}

/** @param {Control} control */
function dispatchChange(control) {
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}
