/** Taking a seat at a table, and giving it up. */

/** @import {TableSession} from "../core/storage.js" */
/** @import {SetUp, TableState} from "../types.js" */

import { request, requestOnce } from "../core/api.js";
import { settings } from "../core/settings.js";
import { loadTableSession, readStored, saveTableSession, writeStored } from "../core/storage.js";

/**
 * `fromTheDeal` is false for a game under way. A new table comes with its first `state`.
 * @typedef {TableSession & {fromTheDeal: boolean, state?: TableState}} Seating
 */

/**
 * Take a seat: at a new table, at the one that an invitation is for, or at the one held before a reload.
 * @param {{deal: SetUp} | {join: string} | {resume: TableSession}} params
 * @returns {Promise<Seating>}
 */
export async function loadTable(params) {
  let seating;
  if ("deal" in params) seating = await createTable(params.deal);
  else if ("join" in params) seating = await joinTable(params.join);
  else seating = { ...params.resume, fromTheDeal: false };
  if (loadTableSession()?.token !== seating.token) leaveTable();
  saveTableSession({ token: seating.token, setUp: seating.setUp });
  return seating;
}

/** @param {SetUp} setUp @returns {Promise<Seating>} */
async function createTable(setUp) {
  const { token, state } = await request("POST", "/tables?state", { body: setUp });
  clearEntryUrl();
  return { token, setUp, state, fromTheDeal: true };
}

/** Join a table, in the same seat as before if there was one. @param {string} invitation @returns {Promise<Seating>} */
async function joinTable(invitation) {
  const last = readStored("joined");
  const query = new URLSearchParams(last?.invitation === invitation ? { as: last.character } : {});
  const seat = await request("POST", `/invitations/${encodeURIComponent(invitation)}?${query}`);
  writeStored("joined", { invitation, character: seat.character });
  return { token: seat.token, setUp: null, fromTheDeal: !seat.isUnderWay };
}

export function leaveTable() {
  const session = loadTableSession();
  saveTableSession(null);
  // Not awaited or retried: a table that is not told simply expires.
  if (session) requestOnce("DELETE", `/tables/${session.token}`);
}

/** Take an invitation or a chosen game out of the URL, so that a reload does not act on it again. */
export function clearEntryUrl() {
  const query = settings.exhibition ? `?exhibition=${settings.exhibition}` : "";
  if (!settings.atKiosk) history.replaceState(null, "", settings.root + query);
}
