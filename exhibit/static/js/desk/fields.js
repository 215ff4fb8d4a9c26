/** A form's fields, each as one value that can be read, compared and written back. */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {string | boolean | string[][]} Value */
/** @typedef {{ label: string, element: Element, read: () => Value, write: (value: Value) => void }} Field */

const CONTROLS = "input:not([type=hidden], [type=file], [type=password]), textarea, select";

/**
 * By a key that holds for as long as the field means the same thing.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  /** @type {Map<string, Field>} */
  const fields = new Map();
  for (const list of form.querySelectorAll("fieldset.rows")) fields.set(list.id, listField(list));
  for (const control of controlsIn(form)) {
    if (!control.name || control.closest("fieldset.rows")) continue;
    if (control instanceof HTMLInputElement && control.type === "radio") {
      fields.set(control.name, radioField(form, control));
    } else {
      const field = plainField(control);
      fields.set([control.name, control.type === "checkbox" ? control.value : "", field.label].join(), field);
    }
  }
  return fields;
}

/** @param {Control} control @returns {Field} */
function plainField(control) {
  const box = control instanceof HTMLInputElement && control.type === "checkbox" ? control : null;
  return {
    label: control.ariaLabel ?? wordsOf(control.labels?.[0]),
    element: control,
    read: () => (box ? box.checked : control.value),
    write(value) {
      if (box) box.checked = Boolean(value);
      else control.value = String(value);
      announceChange(control);
    },
  };
}

/** @param {HTMLFormElement} form @param {HTMLInputElement} one @returns {Field} */
function radioField(form, one) {
  const all = () => [...form.querySelectorAll("input")].filter((each) => each.name === one.name);
  return {
    label: wordsOf(one.closest("fieldset")?.querySelector("legend")),
    element: one,
    read: () => all().find((each) => each.checked)?.value ?? "",
    write(value) {
      const chosen = all().find((each) => each.value === value);
      if (chosen) chosen.checked = true;
      announceChange(chosen ?? one);
    },
  };
}

/** The list adds a blank row whenever its last one changes. @param {Element} list @returns {Field} */
function listField(list) {
  const rows = list.getElementsByClassName("row");
  return {
    label: wordsOf(list.querySelector("legend")),
    element: list,
    read: () =>
      [...rows].map((row) => controlsIn(row).map((box) => box.value)).filter((row) => row.some(Boolean)),
    write(value) {
      const typed = /** @type {string[][]} */ (value);
      for (let at = 0; at < rows.length; at += 1) {
        const boxes = controlsIn(rows[at]);
        for (const [column, box] of boxes.entries()) box.value = typed[at]?.[column] ?? "";
        if (at < typed.length || at === 0) announceChange(boxes[0]);
      }
    },
  };
}

/** @param {Element} within */
function controlsIn(within) {
  return /** @type {Control[]} */ ([...within.querySelectorAll(CONTROLS)]);
}

/** @param {Element | null | undefined} element */
function wordsOf(element) {
  return element?.textContent?.trim().replace(/\s+/g, " ") ?? "";
}

/** @param {Control} control */
function announceChange(control) {
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}
