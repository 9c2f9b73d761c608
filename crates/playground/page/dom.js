// Making elements.

export function element(tag, properties = {}, data = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, data);
  return made;
}

const shown = new WeakMap();

// Gives `parent` a child for each item, and says whether it had to. Children that stay keep the focus.
export function fill(parent, items, make) {
  const key = JSON.stringify(items);
  if (!parent || shown.get(parent) === key) return false;
  shown.set(parent, key);
  parent.replaceChildren(...items.map(make));
  return true;
}
