#include "decode/coresight/stp_decoder.h"

#include <opencsd/c_api/opencsd_c_api.h>

#include <mutex>
#include <new>
#include <utility>

namespace cpt::coresight {
namespace {

/// OpenCSD keeps its trees in one list, with no lock of its own.
std::mutex &treeListMutex()
{
    static std::mutex mutex;
    return mutex;
}

void setData(StpPacket &packet, std::uint8_t bits, std::uint64_t value)
{
    packet.bits = bits;
    packet.value = value;
}

std::uint64_t fromGray(std::uint64_t code)
{
    for (unsigned shift = 1; shift < 64; shift *= 2)
        code ^= code >> shift;
    return code;
}

/// Returns false for a packet that only changes the decoder's state.
bool translate(const ocsd_stm_pkt &raw, StpPacket &packet)
{
    switch (raw.type) {
    case STM_PKT_D4:
        setData(packet, 4, raw.payload.D8 & 0xFU);
        return true;
    case STM_PKT_D8:
        setData(packet, 8, raw.payload.D8);
        return true;
    case STM_PKT_D16:
        setData(packet, 16, raw.payload.D16);
        return true;
    case STM_PKT_D32:
        setData(packet, 32, raw.payload.D32);
        return true;
    case STM_PKT_D64:
        setData(packet, 64, raw.payload.D64);
        return true;
    case STM_PKT_FLAG:
        packet.type = PacketType::Flag;
        return true;
    case STM_PKT_VERSION: // This follows every ASYNC, and is rarer in noise than ASYNC alone.
        packet.type = PacketType::Sync;
        return true;
    case STM_PKT_FREQ:
        packet.type = PacketType::Frequency;
        setData(packet, 32, raw.payload.D32);
        return true;
    case STM_PKT_TRIG:
        packet.type = PacketType::Trigger;
        setData(packet, 8, raw.payload.D8);
        return true;
    case STM_PKT_MERR:
        packet.type = PacketType::MasterError;
        return true;
    case STM_PKT_GERR:
        packet.type = PacketType::GlobalError;
        return true;
    case STM_PKT_BAD_SEQUENCE:
    case STM_PKT_RESERVED:
        packet.type = PacketType::Invalid;
        return true;
    default:
        return false;
    }
}

/// Returns whether M16's opcode, F1, ends in the byte at `at`. OpenCSD gives that index even for a
/// packet that starts in the second half of the byte before.
bool startsWideMaster(Bytes bytes, std::uint8_t beforeBytes, std::ptrdiff_t at)
{
    if (at < 0 || at >= std::ssize(bytes))
        return false;
    const auto index = static_cast<std::size_t>(at);
    const std::uint8_t before = index > 0 ? bytes[index - 1] : beforeBytes;
    return bytes[index] == 0x1F || (before >> 4U == 0xF && (bytes[index] & 0xFU) == 1);
}

} // namespace

struct StpDecoder::Callback {
    static ocsd_datapath_resp_t onPacket(const void *context, ocsd_datapath_op_t operation,
                                         ocsd_trc_index_t index, const void *data)
    {
        auto &self = *static_cast<StpDecoder *>(const_cast<void *>(context));
        if (operation != OCSD_OP_DATA)
            return OCSD_RESP_CONT;
        try {
            handle(self, *static_cast<const ocsd_stm_pkt *>(data), index);
            return self.m_needsReset ? OCSD_RESP_WAIT : OCSD_RESP_CONT;
        } catch (...) {
            self.m_failure = std::current_exception();
            return OCSD_RESP_FATAL_SYS_ERR;
        }
    }

    static void handle(StpDecoder &self, const ocsd_stm_pkt &raw, ocsd_trc_index_t index)
    {
        if (raw.type == STM_PKT_M8 || raw.type == STM_PKT_VERSION || raw.type == STM_PKT_GERR)
            self.m_portKnown = raw.type != STM_PKT_GERR;
        if (raw.type == STM_PKT_M8 || raw.type == STM_PKT_C8)
            return; // These are up to half of all packets.

        // OpenCSD's index wraps at 32 bits, and a packet may have begun in the previous piece.
        const auto inPiece =
            static_cast<std::int32_t>(index - static_cast<std::uint32_t>(self.m_fed));
        if (raw.type == STM_PKT_VERSION && !self.m_bytesBeforeSync) {
            constexpr std::int64_t syncBytes = 12;
            self.m_bytesBeforeSync = static_cast<std::uint64_t>(
                std::max(static_cast<std::int64_t>(self.m_fed) + inPiece, syncBytes) - syncBytes);
        }

        // OpenCSD's conversion of Gray code is slow, and wrong from 2^31 on. `raw` is OpenCSD's own
        // state, so changing it makes OpenCSD leave the bits as they come.
        if (raw.type == STM_PKT_VERSION) {
            self.m_gray = raw.ts_type == STM_TS_GREY;
            const_cast<ocsd_stm_pkt &>(raw).ts_type = STM_TS_NATBINARY;
        }

        StpPacket packet{.timestamp = self.m_gray ? fromGray(raw.timestamp) : raw.timestamp,
                         .offset = self.m_source->offsetOf(inPiece),
                         .channel = raw.channel,
                         .master = raw.master,
                         .portKnown = self.m_portKnown,
                         .stamped = raw.pkt_has_ts != 0,
                         .marked = raw.pkt_has_marker != 0};
        if (!self.m_bytesBeforeSync || !translate(raw, packet))
            return;
        if (packet.type == PacketType::Data)
            self.m_hadDataSinceSync = true;
        else
            noteState(
                self, packet,
                raw.type == STM_PKT_RESERVED
                    && startsWideMaster(self.m_source->bytes, self.m_lastBytes.back(), inPiece));
        self.m_output(packet);
    }

    static void noteState(StpDecoder &self, const StpPacket &packet, bool isWideMaster)
    {
        if (isWideMaster) {
            self.m_firstWideMaster = self.m_firstWideMaster.value_or(packet.offset);
            self.m_wideMasters += self.m_hadDataSinceSync ? 1 : 2;
        }
        if (packet.type == PacketType::Sync) {
            ++self.m_syncs;
            self.m_hadDataSinceSync = false;
        }
        self.m_inStep = packet.type != PacketType::Invalid;
        self.m_needsReset = !self.m_inStep;
    }
};

StpDecoder::StpDecoder(Output output) : m_output(std::move(output))
{
    constexpr std::uint32_t masters = 0xFF;
    constexpr std::uint32_t channels = 0xFFFF;
    const ocsd_stm_cfg config{.reg_feat3r = masters, .reg_devid = channels};
    unsigned char id = 0;

    const std::lock_guard lock(treeListMutex());
    m_tree = ocsd_create_dcd_tree(OCSD_TRC_SRC_SINGLE, 0);
    if (!m_tree
        || ocsd_dt_create_decoder(
               m_tree, OCSD_BUILTIN_DCD_STM,
               OCSD_CREATE_FLG_PACKET_PROC | OCSD_OPFLG_PKTPROC_UNSYNC_ON_BAD_PKTS, &config, &id)
            != OCSD_OK
        || ocsd_dt_attach_packet_callback(m_tree, id, OCSD_C_API_CB_PKT_SINK,
                                          reinterpret_cast<void *>(&Callback::onPacket), this)
            != OCSD_OK)
        throw std::bad_alloc(); // With these arguments, only a lack of memory can cause failure.
}

StpDecoder::~StpDecoder()
{
    const std::lock_guard lock(treeListMutex());
    ocsd_destroy_dcd_tree(m_tree);
}

void StpDecoder::feed(const SourceBytes &source)
{
    m_source = &source;
    for (std::size_t at = 0; at < source.bytes.size();) {
        std::uint32_t used = 0;
        ocsd_dt_process_data(m_tree, OCSD_OP_DATA, static_cast<ocsd_trc_index_t>(m_fed + at),
                             static_cast<std::uint32_t>(source.bytes.size() - at),
                             &source.bytes[at], &used);
        if (m_failure)
            std::rethrow_exception(m_failure);
        const Bytes taken = Bytes(source.bytes).subspan(at, std::max<std::size_t>(used, 1));
        at += taken.size(); // Decoding goes on whatever OpenCSD answered.
        for (const std::uint8_t byte : taken.last(std::min(taken.size(), m_lastBytes.size()))) {
            std::shift_left(m_lastBytes.begin(), m_lastBytes.end(), 1);
            m_lastBytes.back() = byte;
        }
        if (std::exchange(m_needsReset, false))
            awaitSync(m_fed + at);
    }
    m_fed += source.bytes.size();
}

/// After a bad packet, OpenCSD seeks a sync only to the end of the bytes that it has, and then
/// takes whatever follows for packets. After a reset it keeps seeking. The bad packet may have
/// consumed the first F nibbles of the next sync, so they are fed again.
void StpDecoder::awaitSync(std::uint64_t index)
{
    std::size_t count = 1;
    while (count < m_lastBytes.size() && m_lastBytes[m_lastBytes.size() - count] == 0xFF)
        ++count;
    std::uint32_t used = 0;
    ocsd_dt_process_data(m_tree, OCSD_OP_RESET, 0, 0, nullptr, nullptr);
    ocsd_dt_process_data(m_tree, OCSD_OP_DATA, static_cast<ocsd_trc_index_t>(index - count),
                         static_cast<std::uint32_t>(count), Bytes(m_lastBytes).last(count).data(),
                         &used);
}

void StpDecoder::breakOff(std::uint64_t offset)
{
    if (!std::exchange(m_inStep, false))
        return;
    ocsd_dt_process_data(m_tree, OCSD_OP_RESET, 0, 0, nullptr, nullptr);
    m_output({.offset = offset, .type = PacketType::Invalid});
}

std::optional<std::uint64_t> StpDecoder::firstWideMaster() const
{
    return m_wideMasters >= 2 && 4 * m_wideMasters >= m_syncs ? m_firstWideMaster : std::nullopt;
}

} // namespace cpt::coresight
