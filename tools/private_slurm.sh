# shellcheck shell=bash
# A one-node Slurm for a test: this user's own, in one folder, with no cgroups and no service.
# Needs setup.sh.

slurm_daemons=()

# wait_until COMMAND...: for at most ten minutes.
wait_until() {
  local deadline=$((SECONDS + 600))
  until "$@"; do
    ((SECONDS < deadline)) || give_up "waited in vain for: $*"
    sleep 0.2
  done
}

# Installing the packages would start their services, and again at each boot.
unpack_slurm() {
  local packages=(munge slurmctld slurmd slurm-client slurm-wlm-basic-plugins) lacking package
  mapfile -t lacking < <(
    apt-get --simulate --no-install-recommends install "${packages[@]}" | awk '/^Inst/ {print $2}'
  )
  (cd "$1" && apt-get -qq download "${packages[@]}" "${lacking[@]}" 2>apt.log) ||
    give_up "cannot download ${packages[*]}; run apt-get update"
  for package in "$1"/*.deb; do dpkg-deb --extract "$package" "$1"; done
}

free_port() {
  python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }

# start_slurm FOLDER: afterwards sbatch and the others are on the PATH, and reach only this Slurm.
start_slurm() {
  local home=$1 node plugins
  node=$(hostname -s)
  # The daemons listen on the address that the machine's name has.
  [[ $(getent ahostsv4 "$(hostname)") == 127.* ]] || give_up "$node does not name a loopback address"
  mkdir -p "$home"/{state,spool}
  unpack_slurm "$home"
  plugins=$(echo "$home"/usr/lib/*/slurm-wlm)
  unset "${!SLURM_@}" "${!SBATCH_@}"
  export PATH=$home/usr/bin:$PATH LD_LIBRARY_PATH=$plugins:${plugins%/*} SLURM_CONF=$home/slurm.conf

  cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$home/munge.socket
PluginDir=$plugins
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=$node NodeAddr=127.0.0.1 CPUs=3
PartitionName=all Nodes=$node Default=YES State=UP
CONF
  # slurmd loads a cgroup plugin even if nothing uses it. This one then does nothing.
  echo CgroupPlugin=cgroup/v1 >"$home/cgroup.conf"

  (umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
  "$home/usr/sbin/munged" --foreground --force --key-file="$home/munge.key" \
    --socket="$home/munge.socket" --pid-file="$home/munge.pid" --seed-file="$home/munge.seed" \
    &>"$home/munged.log" &
  slurm_daemons+=($!)
  wait_until test -S "$home/munge.socket"
  "$(echo "$home"/usr/sbin/slurmctld*)" -D &>"$home/slurmctld.log" &
  slurm_daemons+=($!)
  "$(echo "$home"/usr/sbin/slurmd*)" -D -d "$home"/usr/sbin/slurmstepd* &>"$home/slurmd.log" &
  slurm_daemons+=($!)
  wait_until node_is_idle
}

stop_slurm() {
  ((${#slurm_daemons[@]} > 0)) || return 0
  timeout 20 scancel --partition=all || true
  kill "${slurm_daemons[@]}" 2>/dev/null || true
  wait "${slurm_daemons[@]}" || true
}
