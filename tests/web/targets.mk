# make browser-test   plays a turn in Chromium
# make bench-web      loads a player's regiments page with wrk
# make screenshots    redraws docs/images/web-*.png

.PHONY: browser-test bench-web screenshots

browser-test: all
	@$(PACKAGES_SH) install browser
	@sh tests/web/browser.sh $(BUILD)/muster
	@sh tests/web/careless.sh $(BUILD)/muster
	@sh tests/web/table.sh $(BUILD)/muster

bench-web: all
	@$(PACKAGES_SH) install load
	@sh tests/web/bench.sh $(BUILD)/muster

screenshots: all
	@$(PACKAGES_SH) install browser
	@sh tests/web/screenshots.sh $(BUILD)/muster docs/images
