// Starts the page, or tells a browser that is too old before it can take a seat. Any browser must be able to run this.

// These came with iOS 15.4, Chrome 92 and Firefox 98, and the page needs nothing that is newer.
if ("at" in Array.prototype && "showModal" in document.createElement("dialog")) {
  var script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  document.head.appendChild(script);
} else {
  document.documentElement.className = "outdated";
}
