# make coverage   runs the suites with gcov counting, and reports the lines run in each layer

.PHONY: coverage
coverage:
	@$(PACKAGES_SH) install build test
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	+@$(AGAIN) BUILD=$(BUILD)/coverage SANITIZE='-O0 --coverage -fprofile-update=atomic' test
	@sh tests/coverage/report.sh $(BUILD)/coverage
