// On a website, with the files that were built beside it, the page works offline and can be added to the home screen.

async function offerAsApp() {
  // Under any other name, the files beside it are another game's.
  const isFoldersPage = /\/(index\.html)?$/.test(location.pathname);
  if (!isFoldersPage || !location.protocol.startsWith("http")) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // The page was uploaded alone, or its host has no HTTPS.
    return;
  }
  const links = { manifest: "manifest.json", "apple-touch-icon": "apple-touch-icon.png", icon: "icon-192px.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

offerAsApp();
