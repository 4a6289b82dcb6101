// The preferences of the tests' Firefox. The test adds its folder for downloads.

// Xvfb has only software OpenGL, which Firefox would refuse.
user_pref("webgl.force-enabled", true);

// No name resolves, so the test's host is all that it can reach.
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);

// Nothing of a first run covers the page.
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);

user_pref("browser.download.folderList", 2);
