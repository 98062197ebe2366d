// The teacher's key stays in this tab, and out of the address bar, which may be on the projector.
// No cookie holds it: the pupils' code runs on the same address, as in a tournament.

const KEPT = "fangtyven teacher";

export function takeKey() {
  const address = new URL(location.href);
  const key = address.searchParams.get("key");
  if (key) sessionStorage.setItem(KEPT, key);
  address.searchParams.delete("key");
  history.replaceState(null, "", address);
  return sessionStorage.getItem(KEPT) ?? "";
}
