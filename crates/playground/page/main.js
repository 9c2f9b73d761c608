// Starts the WebAssembly module, and switches between the tabs.

import init from "./bachet_playground.js";
import { connect } from "./panel.js";

const tabs = [...document.querySelectorAll("[role=tab]")];

// The address names the tab, so that a link or a reload leads back to it.
function showTab() {
  const chosen = tabs.find((tab) => `#${tab.id}` === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

function chooseTab(tab) {
  history.replaceState(null, "", `#${tab.id}`);
  showTab();
  tab.focus();
}

tabs.forEach((tab, index) => {
  tab.onclick = () => chooseTab(tab);
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) chooseTab(tabs.at((index + step) % tabs.length));
  };
});
addEventListener("hashchange", showTab);
showTab();

await init();
document.querySelectorAll("[data-panel]").forEach(connect);
document.body.ariaBusy = false;
