// A classic script, because browsers load no module from a file: address.
if (location.protocol === "file:") {
  document.body.replaceChildren(document.querySelector("template")?.content ?? "");
}
