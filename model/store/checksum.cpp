#include "model/store/checksum.h"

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

} // namespace cpt
