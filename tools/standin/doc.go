// Package standin holds small stand-ins for standard packages that Ebitengine
// imports and that a page never uses, or barely. The site is compiled with them
// in Ebitengine's imports (docs/browser.md); nothing else is. Each has only what
// Ebitengine calls, so a newer one that calls more fails to compile.
package standin
