# make bench   measures the figures of docs/performance.md; it takes a few minutes

.PHONY: bench
bench:
	@$(PACKAGES_SH) install build bench
	+@$(AGAIN) all $(BUILD)/baseline
	@sh tests/bench/bench.sh $(BUILD)/muster $(BUILD)/baseline

$(BUILD)/baseline: tests/bench/baseline.c
	@$(CC) $(LANGUAGE) $(WARNINGS) $(HARDEN) $(CFLAGS) $(HARDEN_LINK) -Wl,--no-as-needed $(LDFLAGS) -o $@ $< $(LIBS)
