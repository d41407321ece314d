#include "store/files.h"
#include "support/run.h"
#include "support/visitor.h"

TEST(a_file_copied_over_the_campaign_is_noticed_though_it_has_had_as_many_changes)
{
    visitor_start_campaign(VISITED_FILE);
    visitor_token("umpire");
    run_ok("backup other.copy");
    run_ok("add ship name=Wasp side=us lake=erie guns=4");
    run_ok("-f other.copy add ship name=Gnat side=us lake=erie guns=4");
    ASSERT_CONTAINS(visit("umpire", "/ships").body, "Wasp");

    File other;
    ASSERT_OK(file_read("other.copy", &other, &error));
    write_bytes(VISITED_FILE, other.bytes, other.size);
    ASSERT_CONTAINS(visit("umpire", "/ships").body, "Gnat");
}
