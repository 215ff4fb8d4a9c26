/** Leaflet (BSD licence) reads the fingers and the wheel. It is fetched when a viewer first needs it. */

/** @typedef {typeof import("leaflet")} Leaflet */

/** @type {Promise<Leaflet> | null} */
let loading = null;

/** @returns {Promise<Leaflet>} */
export function loadLeaflet() {
  // A script element and not import(), because a browser never tries a failed import again.
  return (loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL("../../leaflet/leaflet.js", import.meta.url).href;
    script.onload = () => resolve(Reflect.get(window, "L"));
    script.onerror = () => {
      loading = null;
      script.remove();
      reject(new Error("Leaflet could not be fetched."));
    };
    document.head.append(script);
  }));
}
