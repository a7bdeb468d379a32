#include "model/store/chunks/checksum.h"

#include <xxhash.h>

#include <cstring>

namespace cpt {

void appendChecksum(std::vector<std::uint8_t> &blob)
{
    const XXH64_hash_t sum = XXH3_64bits(blob.data(), blob.size());
    blob.resize(blob.size() + sizeof sum);
    std::memcpy(&blob[blob.size() - sizeof sum], &sum, sizeof sum);
}

Bytes checkedContents(Bytes blob)
{
    XXH64_hash_t sum = 0;
    if (blob.size() < sizeof sum)
        return {};
    const Bytes contents = blob.first(blob.size() - sizeof sum);
    std::memcpy(&sum, &blob[contents.size()], sizeof sum);
    return XXH3_64bits(contents.data(), contents.size()) == sum ? contents : Bytes();
}

std::string digestOf(const File &file, std::uint64_t bytes, const Cancellation &cancellation)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                         XXH3_freeState);
    if (!state)
        throw std::bad_alloc();
    XXH3_128bits_reset(state.get());
    std::vector<std::uint8_t> buffer(std::size_t{1} << 18);
    for (std::uint64_t offset = 0; offset < bytes; offset += buffer.size()) {
        cancellation.throwIfRequested();
        const std::uint64_t count = file.read(offset, buffer);
        XXH3_128bits_update(state.get(), buffer.data(), std::min(count, bytes - offset));
    }

    XXH128_canonical_t sum{};
    XXH128_canonicalFromHash(&sum, XXH3_128bits_digest(state.get()));
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : sum.digest)
        text += {digits[byte / 16U], digits[byte % 16U]};
    return text;
}

} // namespace cpt
