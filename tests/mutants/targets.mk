# make mutants   changes each house rule and chart in turn, and prints those that no test notices
#                (ONLY=retreat tries the changes whose names contain that)

.PHONY: mutants
mutants:
	@$(PACKAGES_SH) install build test
	@MAKE='$(MAKE_COMMAND)' nice sh tests/mutants/run.sh '$(ONLY)'

# The suites with the tables read from disk, so that a changed table needs no build.
$(BUILD)/mutant-tests: $(TEST_OBJECTS) $(BUILD)/checked/tests/mutants/assets.o \
                       $(filter-out $(BUILD)/assets.o,$(CHECKED_OBJECTS)) | $(BUILD)/assets.list
	@$(CC) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell pkg-config --libs check)
