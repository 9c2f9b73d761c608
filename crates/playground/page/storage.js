// What is kept between visits. A browser may refuse to keep anything, and the page then works without.

export function remember(panel, visit) {
  try {
    localStorage.setItem(`bachet.${panel}`, JSON.stringify(visit));
  } catch {}
}

export function recall(panel) {
  try {
    return JSON.parse(localStorage.getItem(`bachet.${panel}`)) ?? {};
  } catch {
    return {};
  }
}
