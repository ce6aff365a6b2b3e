// Fuzzes the exported checker. The bytes are the test, the output and the stored answer, with a bar between.

#include <cstdint>
#include <sstream>

#include "../src/package/checker/replay.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size) {
    std::istringstream all(std::string(bytes, bytes + size));
    std::string texts[3];
    for (std::string &text : texts) std::getline(all, text, '|');
    std::istringstream input(texts[0]), output(texts[1]), answer(texts[2]);
    const Finding finding = check(input, output, answer).finding;
    // The stored answer is right unless the test is at fault.
    if (texts[1] == texts[2] && finding != ACCEPTED && finding != BAD_TEST) std::abort();
    return 0;
}
