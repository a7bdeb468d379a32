// Trajectory misses its deadline for three different reasons: Collision preempts it for longer than
// usual, it has to replan, or MapLoader has swept its data out of the shared L2 cache. The chain
// from WheelSensor to BrakeActuator is slow whenever Radar holds up SlipEstimator.

#include "tests/simulator/workload.h"

namespace cpt::sim {
namespace {

using namespace std::chrono_literals;

enum DemoCore : unsigned { Drive, Chassis, Perception, Planning, CoreCount };

std::vector<TaskSpec> driveTasks()
{
    return {
        {.name = "CurrentLoop",
         .priority = 30,
         .cores = {Drive},
         .deadline = 500us,
         .memory = {.workingSetLines = 120},
         .body = {runnable("ParkTransform", {90'000}), runnable("UpdatePwm", {130'000})}},
        {.name = "SpeedLoop",
         .priority = 24,
         .cores = {Drive},
         .period = 5ms,
         .offset = 600us,
         .deadline = 4ms,
         .memory = {.workingSetLines = 300},
         .body = {runnable("EstimateSpeed", {520'000}), runnable("LimitTorque", {410'000})}},
        {.name = "WheelSensor",
         .priority = 26,
         .cores = {Drive},
         .period = 7ms,
         .offset = 2300us,
         .deadline = 2ms,
         .memory = {.workingSetLines = 60},
         .body = {runnable("CountPulses", {180'000}), send("WheelSpeeds"),
                  activate("SlipEstimator")}},
        {.name = "Thermal",
         .priority = 8,
         .cores = {Drive},
         .period = 50ms,
         .offset = 3ms,
         .deadline = 25ms,
         .memory = {.workingSetLines = 400},
         .body = {runnable("ModelWindings", {3'600'000}), runnable("Derate", {700'000})}},
    };
}

std::vector<TaskSpec> chassisTasks()
{
    return {
        {.name = "CanGateway",
         .priority = 28,
         .cores = {Chassis},
         .deadline = 1ms,
         .memory = {.workingSetLines = 150},
         .body = {runnable("RouteFrames", {140'000, 220'000, 11})}},
        {.name = "BrakeActuator",
         .priority = 27,
         .cores = {Chassis},
         .deadline = 2ms,
         .memory = {.workingSetLines = 60},
         .body = {receive("BrakeDemands"), runnable("DriveValves", {220'000})}},
        {.name = "Braking",
         .priority = 26,
         .cores = {Chassis},
         .period = 5ms,
         .deadline = 3ms,
         .memory = {.workingSetLines = 280},
         .body = {runnable("WheelSlip", {640'000}),
                  holding("VehicleState", {runnable("BrakePressure", {260'000})})}},
        {.name = "Steering",
         .priority = 20,
         .cores = {Chassis},
         .period = 10ms,
         .offset = 2500us,
         .deadline = 7ms,
         .memory = {.workingSetLines = 350},
         .body = {runnable("LaneKeeping", {1'100'000}, {runnable("YawModel", {750'000})})}},
    };
}

std::vector<TaskSpec> perceptionTasks()
{
    return {
        {.name = "Radar",
         .priority = 22,
         .cores = {Perception},
         .period = 20ms,
         .offset = 1ms,
         .deadline = 10ms,
         .memory = {.workingSetLines = 500},
         .body = {runnable("RangeFft", {2'400'000}), runnable("TrackObjects", {1'300'000}),
                  activate("Collision")}},
        {.name = "SlipEstimator",
         .priority = 16,
         .cores = {Perception},
         .deadline = 7ms,
         .memory = {.workingSetLines = 100},
         .body = {receive("WheelSpeeds"), runnable("EstimateSlip", {450'000}), send("BrakeDemands"),
                  activate("BrakeActuator")}},
        {.name = "Camera",
         .priority = 14,
         .cores = {Perception},
         .period = 33ms,
         .deadline = 30ms,
         .memory = {.workingSetLines = 700},
         .body = {runnable("FindLanes", {4'200'000}, {runnable("FindEdges", {5'500'000})}),
                  holding("VehicleState", {runnable("PublishLanes", {500'000})})}},
    };
}

std::vector<TaskSpec> planningTasks()
{
    return {
        {.name = "Collision",
         .priority = 27,
         .cores = {Planning},
         .deadline = 5ms,
         .memory = {.workingSetLines = 450},
         .body = {runnable("TimeToImpact", {380'000, 1'500'000, 11})}},
        {.name = "Trajectory",
         .priority = 18,
         .cores = {Planning},
         .period = 10ms,
         .offset = 3ms,
         .deadline = 5500us,
         .memory = {.workingSetLines = 10'000},
         .body = {runnable("PredictTraffic", {1'100'000}),
                  runnable("PlanPath", {1'300'000, 1'700'000, 29},
                           {runnable("CostMap", {1'100'000})})}},
    };
}

// These tasks run on whichever of their cores is free.
std::vector<TaskSpec> backgroundTasks()
{
    return {
        {.name = "Diagnostics",
         .priority = 6,
         .cores = {Chassis, Planning},
         .period = 40ms,
         .offset = 7ms,
         .deadline = 40ms,
         .memory = {.workingSetLines = 300},
         .body = {runnable("CheckMemory", {4'500'000}), runnable("StoreFaults", {900'000})}},
        {.name = "MapLoader",
         .priority = 4,
         .cores = {Planning, Perception},
         .period = 50ms,
         .offset = 18ms,
         .deadline = 50ms,
         .memory = {.workingSetLines = 100, .streamedPerThousand = 20},
         .body = {runnable("LoadTiles", {60'000, 850'000, 4})}},
    };
}

std::vector<IsrSpec> deviceIsrs()
{
    return {
        {.name = "AdcDone",
         .priority = 4,
         .core = Drive,
         .interval = 1ms,
         .work = {14'000},
         .body = {activate("CurrentLoop")}},
        {.name = "CanRx",
         .priority = 3,
         .core = Chassis,
         .interval = 600us,
         .jitter = 2800us,
         .work = {22'000},
         .body = {activate("CanGateway")}},
    };
}

} // namespace

Workload demoWorkload()
{
    Workload workload{.cores = CoreCount,
                      .isrs = deviceIsrs(),
                      .duration = 500ms,
                      .objects = {{.name = "WheelSpeeds", .capacity = 4},
                                  {.name = "BrakeDemands", .capacity = 4}}};
    for (const auto &tasks :
         {driveTasks(), chassisTasks(), perceptionTasks(), planningTasks(), backgroundTasks()})
        workload.tasks.insert(workload.tasks.end(), tasks.begin(), tasks.end());
    return workload;
}

} // namespace cpt::sim
